#include "model/text_scorer.hpp"

#include <algorithm>
#include <numeric>

#include "common/cold.hpp"
#include "common/scratch.hpp"

namespace textlogit {
namespace {

/// Up to this width, a dense row is summed faster than a sparse one, and is hardly larger.
constexpr std::size_t kMostLanesOfDensePairs = 4;

/// For each key, 1 over the number of times that it occurs; or 1, if all of them are `counted`.
std::vector<double> portionsOf(std::span<const Key> keys, std::size_t counted) {
  std::vector<double> portions(keys.size(), 1);
  if (counted == keys.size()) return portions;
  KeyTable table(keys.size());
  std::vector<std::uint32_t> numbers(keys.size());
  std::vector<std::uint32_t> counts(keys.size() + 1);
  for (std::size_t i = 0; i < keys.size(); ++i) ++counts[numbers[i] = table.insert(keys[i])];
  for (std::size_t i = 0; i < keys.size(); ++i) portions[i] = 1.0 / counts[numbers[i]];
  return portions;
}

/// The terms that a file has given. Their names are yet to be added to the finder.
class StoredTerms final : public VectorTerms {
 public:
  explicit StoredTerms(const Terms<char>& terms) : rows_(terms.rows), finder_(terms.size()) {}

  TermFinder& finder() override { return finder_; }
  std::span<const Entry> rowOf(std::uint32_t term) override { return rows_[term]; }

 private:
  const SparseRows& rows_;
  TermFinder finder_;
};

}  // namespace

TEXTLOGIT_COLD TextScorer::TextScorer(const Parameters& model,
                                      std::unique_ptr<VectorTerms> vectorTerms)
    : model_(model),
      outputs_(model.outputs()),
      index_{{model.words.rows, outputs_},
             {model.phrases.rows, outputs_},
             {model.grams.rows, outputs_}},
      vectorTerms_(model.vectorTerms.size() > 1 ? std::make_unique<StoredTerms>(model.vectorTerms)
                                                : std::move(vectorTerms)),
      words_(model, index_, vectorTerms_.get()),
      pairRows_(words_.width()),
      wordSum_(words_.width()),
      phraseSum_(words_.width()) {}

TEXTLOGIT_COLD Steps TextScorer::prepare(std::span<const Key> words) {
  co_yield index_.words.prepare(words);
  std::vector<Key> keys;
  co_yield listPhraseKeys(model_.phrases.names, words, keys);
  co_yield index_.phrases.prepare(keys);
  co_yield listGramKeys(model_.grams.names, keys);
  co_yield index_.grams.prepare(keys);
  co_yield pacedLoop(1, model_.vectorTerms.size(), [&](std::size_t i) {
    vectorTerms_->finder().add(asText(model_.vectorTerms.names[i]));
    return workOfTerm(0);
  });
  if (vectorTerms_) placesOfPairs_.resize(vectorTerms_->finder().index().size() + 1);
}

void TextScorer::addVectorPairs(const Key* phrases, std::size_t size, Lane* sum) {
  std::uint32_t* const pairs = roomIn(phraseNumbers_, size).data();
  vectorTerms_->finder().index().findAll(phrases, size, pairs);
  // Most phrases are no terms, and a branch could not foresee which.
  std::size_t count = 0;
  for (const std::uint32_t pair : std::span(pairs, size)) {
    pairs[count] = pair;
    count += static_cast<std::size_t>(pair != 0);
  }
  if (pairRows_.width() > kMostLanesOfDensePairs) {
    for (const std::uint32_t pair : std::span(pairs, count))
      addEntries(vectorTerms_->rowOf(pair), sum);
    return;
  }
  for (std::uint32_t& pair : std::span(pairs, count)) {
    const std::uint32_t place = placesOfPairs_[pair];
    pair = place != 0 ? place : addPairRow(pair);
  }
  pairRows_.add(pairs, count, sum);
}

TEXTLOGIT_COLD std::uint32_t TextScorer::addPairRow(std::uint32_t pair) {
  const std::span<const Entry> row = vectorTerms_->rowOf(pair);
  pairRows_.makeRoomFor(pairsMet_ + 1);
  addEntries(row, pairRows_[++pairsMet_]);
  return placesOfPairs_[pair] = pairsMet_;
}

std::size_t TextScorer::score(TextReader& text, Lanes& logits) {
  const std::size_t width = wordSum_.size();
  Lane* const words = wordSum_.data();
  Lane* const phrases = phraseSum_.data();
  for (std::size_t k = 0; k < width; ++k) words[k] = phrases[k] = Lane{};
  const std::size_t known = words_.add(text, words);
  const std::span<const Key> keys = text.countedPhraseKeys();
  index_.phrases.add(keys.data(), keys.size(), phrases);
  if (vectorTerms_) addVectorPairs(keys.data(), keys.size(), words);
  const auto phraseCount = static_cast<double>(keys.size());
  const auto phraseFactor = static_cast<float>(text.norm().phraseFactor(phraseCount));
  const auto wordFactor = static_cast<float>(text.norm().wordFactor(floatsOf(words)[outputs_]));
  std::size_t k = 0;
  for (Lane& logit : logits) {
    logit = wordFactor * words[k] + phraseFactor * phrases[k];
    ++k;
  }
  return known;
}

std::pair<double, double> TextScorer::weigh(Word word, Key key, LabelOutput label) {
  const float* row = words_.rowOf(word, key);
  return {label.sign * row[label.output], row[outputs_]};
}

std::vector<double> TextScorer::explain(const TextReader& text, LabelOutput label) {
  const std::size_t countedWords =
      std::accumulate(text.wordCounts(), text.wordCounts() + text.size(), std::size_t{0});
  std::vector<double> shares = portionsOf(text.wordKeys(), countedWords);
  double squaredNorm = 0;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    const auto [weight, ownNorm] = weigh(text.wordAt(i), text.wordKeys()[i], label);
    squaredNorm += shares[i] * ownNorm;
    shares[i] *= weight;
  }
  const double wordFactor = text.norm().wordFactor(squaredNorm);
  for (double& share : shares) share *= wordFactor;

  const std::span<const Key> keys = text.phraseKeys();
  const std::vector<double> portions = portionsOf(keys, text.countedPhraseKeys().size());
  const double phraseFactor =
      text.norm().phraseFactor(std::reduce(portions.begin(), portions.end()));
  text.forEachPhrase([&](std::size_t phrase, std::size_t first, std::size_t length) {
    const std::size_t start = std::max<std::size_t>(first, 1) - 1;
    const std::size_t words = std::min(first + length - 1, text.size()) - start;
    double weight = phraseFactor * label.of(model_.phrases.rows[index_.phrases.find(keys[phrase])]);
    if (vectorTerms_) {
      const std::uint32_t pair = vectorTerms_->finder().index().find(keys[phrase]);
      weight += wordFactor * label.of(vectorTerms_->rowOf(pair));
    }
    const double part = portions[phrase] * weight / static_cast<double>(words);
    for (double& share : std::span(shares).subspan(start, words)) share += part;
  });
  return shares;
}

}  // namespace textlogit
