#include "model/text_scorer.hpp"

#include <algorithm>
#include <numeric>

#include "common/scratch.hpp"

namespace textlogit {
namespace {

VocabularyIndex indexOf(const Parameters& model) {
  VocabularyIndex index;
  index.words = indexWords(model.words.names);
  index.phrases = indexPhrases(model.phrases.names, index.words);
  index.grams = indexGrams(model.grams.names);
  return index;
}

/// For each key, 1 over the number of times that it occurs.
std::vector<double> portionsOf(std::span<const Key> keys) {
  KeyTable table(keys.size());
  std::vector<std::uint32_t> numbers(keys.size());
  std::vector<std::uint32_t> counts(keys.size() + 1);
  for (std::size_t i = 0; i < keys.size(); ++i) ++counts[numbers[i] = table.insert(keys[i])];
  std::vector<double> portions(keys.size());
  for (std::size_t i = 0; i < keys.size(); ++i) portions[i] = 1.0 / counts[numbers[i]];
  return portions;
}

}  // namespace

TextScorer::TextScorer(const Parameters& model)
    : model_(model),
      outputs_(model.outputs()),
      index_(indexOf(model)),
      words_(model, index_),
      phrases_(model.phrases.rows, lanesFor(model.outputs())),
      wordSum_(words_.width()),
      phraseSum_(words_.width()) {}

void TextScorer::addPhrases(const TextReader& text, Lane* sum) {
  const std::span<const Key> keys = text.phraseKeys();
  std::uint32_t* const numbers = roomIn(phraseNumbers_, keys.size()).data();
  index_.phrases.findAll(keys, numbers);
  if (text.countedPhrases() < keys.size()) {
    for (std::size_t i = 0; i < keys.size(); ++i) numbers[i] *= text.countOfPhrase(i);
  }
  phrases_.add(numbers, keys.size(), sum);
}

std::size_t TextScorer::score(const TextReader& text, Lanes& logits) {
  const std::size_t width = wordSum_.size();
  Lane* const words = wordSum_.data();
  Lane* const phrases = phraseSum_.data();
  for (std::size_t k = 0; k < width; ++k) words[k] = phrases[k] = Lane{};
  addPhrases(text, phrases);
  const auto phraseCount = static_cast<double>(text.countedPhrases());
  const auto phraseFactor = static_cast<float>(text.phraseFactor(phraseCount));
  const std::size_t known = words_.add(text, words);
  const auto wordFactor = static_cast<float>(text.wordFactor(floatsOf(words)[outputs_]));
  for (std::size_t k = 0; k < logits.size(); ++k) {
    logits[k] = wordFactor * words[k] + phraseFactor * phrases[k];
  }
  return known;
}

std::pair<double, double> TextScorer::weigh(Word word, Key key, LabelOutput label) {
  const float* row = words_.rowOf(word, key);
  return {label.sign * row[label.output], row[outputs_]};
}

std::vector<double> TextScorer::explain(const TextReader& text, LabelOutput label) {
  const auto portionsIn = [&](std::span<const Key> keys) {
    return model_.settings.rawCounts ? std::vector(keys.size(), 1.0) : portionsOf(keys);
  };

  std::vector<double> shares = portionsIn(text.wordKeys());
  double size = 0;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    const auto [weight, ownSize] = weigh(text.wordAt(i), text.wordKeys()[i], label);
    size += shares[i] * ownSize;
    shares[i] *= weight;
  }
  const double wordFactor = text.wordFactor(size);
  for (double& share : shares) share *= wordFactor;

  const std::span<const Key> keys = text.phraseKeys();
  const std::vector<double> portions = portionsIn(keys);
  const double phraseFactor = text.phraseFactor(std::reduce(portions.begin(), portions.end()));
  text.forEachPhrase([&](std::size_t phrase, std::size_t first, std::size_t length) {
    const std::size_t start = std::max<std::size_t>(first, 1) - 1;
    const std::size_t words = std::min(first + length - 1, text.size()) - start;
    const double weight = label.of(model_.phrases.rows[index_.phrases.find(keys[phrase])]);
    const double part = phraseFactor * portions[phrase] * weight / static_cast<double>(words);
    for (double& share : std::span(shares).subspan(start, words)) share += part;
  });
  return shares;
}

}  // namespace textlogit
