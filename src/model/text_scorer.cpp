#include "model/text_scorer.hpp"

#include <algorithm>

#include "common/scratch.hpp"

namespace textlogit {
namespace {

constexpr std::size_t kMostDenseLanes = 2;
/// Folded words take at most this many lanes for each weight and word of the model.
constexpr std::size_t kFoldedLanesPerWeight = 4;

/// Counts the occurrences of keys.
class Occurrences {
 public:
  explicit Occurrences(std::size_t most) : numbers_(most), counts_(most + 1) {}

  void add(Key key) { ++counts_[numbers_.insert(key)]; }
  [[nodiscard]] double of(Key key) const { return counts_[numbers_.find(key)]; }

 private:
  KeyTable numbers_;
  std::vector<std::uint32_t> counts_;
};

}  // namespace

TextScorer::TextScorer(const Parameters& model)
    : model_(model),
      cutter_(model.settings.charNgrams),
      outputs_(model.outputs()),
      lanes_(outputs_ / 4 + 1),
      phrases_(denseCopy(model.phrases.rows)),
      grams_(denseCopy(model.grams.rows)),
      wordSum_(lanes_),
      phraseSum_(lanes_) {
  index_.words = indexWords(model.words.names);
  index_.phrases = indexPhrases(model.phrases.names, index_.words);
  index_.grams = indexGrams(model.grams.names);

  const std::size_t weights =
      model.words.size() + model.words.rows.items.size() + model.grams.rows.items.size();
  foldedWords_ = std::min(model.words.size(), 1 + kFoldedLanesPerWeight * weights / lanes_);
  words_.assign(foldedWords_ * lanes_, Lane{});
  isFolded_.resize(model.words.size());
}

bool TextScorer::fold(Word word, std::uint32_t number) {
  if (number == 0 || number >= foldedWords_) return false;
  if (isFolded_[number] == 0) addFolded(word, number, Row(words_).subspan(number * lanes_, lanes_));
  isFolded_[number] = 1;
  return true;
}

Lanes TextScorer::denseCopy(const SparseRows& rows) const {
  if (lanes_ > kMostDenseLanes) return {};
  Lanes dense(rows.size() * lanes_, Lane{});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (const Entry entry : rows[i]) at(dense, 4 * lanes_ * i + entry.index) = entry.value;
  }
  return dense;
}

void TextScorer::addRows(const Lanes& dense, const SparseRows& sparse,
                         std::span<const std::uint32_t> numbers, Row sum) const {
  if (dense.empty()) {
    for (const std::uint32_t number : numbers) {
      for (const Entry entry : sparse[number]) at(sum, entry.index) += entry.value;
    }
    return;
  }
  // Partial sums stay in registers: four lanes at a time while there are four, then one.
  const std::size_t lanes = lanes_;
  std::size_t k = 0;
  for (; k + 4 <= lanes; k += 4) {
    Lane a{};
    Lane b{};
    Lane c{};
    Lane d{};
    for (const std::uint32_t number : numbers) {
      const Lane* row = &dense[number * lanes + k];
      a += row[0];
      b += row[1];
      c += row[2];
      d += row[3];
    }
    sum[k] += a;
    sum[k + 1] += b;
    sum[k + 2] += c;
    sum[k + 3] += d;
  }
  for (; k < lanes; ++k) {
    Lane total{};
    for (const std::uint32_t number : numbers) total += dense[number * lanes + k];
    sum[k] += total;
  }
}

void TextScorer::addFolded(Word word, std::uint32_t number, Row sum) {
  // Whatever may run out of memory comes first, so that no row is left half folded.
  const float size = cutter_.cut(word);
  const std::span<std::uint32_t> numbers = roomIn(gramNumbers_, cutter_.keys().size());
  at(sum, outputs_) += size;
  for (const Entry entry : model_.words.rows[number]) at(sum, entry.index) += entry.value;
  index_.grams.findAll(cutter_.keys(), numbers.data());
  addRows(grams_, model_.grams.rows, numbers, sum);
}

// A term that does not count is listed as 0, whose row is empty, so that no branch waits for it.
std::size_t TextScorer::score(const TextReader& text, Eigen::VectorXd& logits) {
  for (std::size_t lane = 0; lane < lanes_; ++lane) wordSum_[lane] = phraseSum_[lane] = Lane{};
  const std::span<std::uint32_t> words = roomIn(wordNumbers_, text.size());
  const std::span<std::uint32_t> phrases = roomIn(phraseNumbers_, text.phraseKeys().size());
  index_.words.findAll(text.wordKeys(), words.data());
  index_.phrases.findAll(text.phraseKeys(), phrases.data());

  std::size_t phraseCount = 0;
  const std::uint8_t* counts = text.phraseCounts();
  for (std::uint32_t& number : phrases) {
    number *= *counts;
    phraseCount += *counts++;
  }
  addRows(phrases_, model_.phrases.rows, phrases, phraseSum_);

  std::size_t unknown = 0;
  counts = text.wordCounts();
  const std::uint8_t* const isFolded = isFolded_.data();
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::uint32_t number = words[i];
    words[i] = number * counts[i];
    if (isFolded[number] != 0) [[likely]]
      continue;
    const Word word = text.wordAt(i);
    if (fold(word, number)) continue;
    words[i] = 0;
    if (counts[i] != 0) addFolded(word, number, wordSum_);
    const Key plainKey = Word::toggleScope(text.wordKeys()[i], word.scope);
    if (number == 0 && (word.scope == Scope::kPlain || index_.words.find(plainKey) == 0)) ++unknown;
  }
  addRows(words_, model_.words.rows, words, wordSum_);

  const double wordFactor = text.wordFactor(at(wordSum_, outputs_));
  const double phraseFactor = text.phraseFactor(static_cast<double>(phraseCount));
  const float* wordSum = floatsOf(wordSum_);
  const float* phraseSum = floatsOf(phraseSum_);
  double* sum = logits.data();
  for (std::size_t k = 0; k < outputs_; ++k)
    sum[k] += wordFactor * wordSum[k] + phraseFactor * phraseSum[k];
  return text.size() - unknown;
}

std::pair<double, double> TextScorer::weigh(Word word, std::uint32_t number, LabelOutput label) {
  Row row = wordSum_;
  if (fold(word, number)) {
    row = Row(words_).subspan(number * lanes_, lanes_);
  } else {
    std::fill(row.begin(), row.end(), Lane{});
    addFolded(word, number, row);
  }
  return {label.sign * at(row, label.output), at(row, outputs_)};
}

void TextScorer::explain(const TextReader& text, LabelOutput label, std::span<double> shares) {
  Occurrences occurrences(text.size() + text.phraseKeys().size());
  for (const Key key : text.wordKeys()) occurrences.add(key);
  for (const Key key : text.phraseKeys()) occurrences.add(key);
  const auto portionOf = [&](Key key) {
    return model_.settings.rawCounts ? 1 : 1 / occurrences.of(key);
  };

  std::vector<double> words(text.size());
  double size = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const Key key = text.wordKeys()[i];
    const auto [weight, ownSize] = weigh(text.wordAt(i), index_.words.find(key), label);
    words[i] = portionOf(key) * weight;
    size += portionOf(key) * ownSize;
  }

  std::vector<double> phrases(text.size());
  double count = 0;
  text.forEachPhrase([&](std::size_t phrase, std::size_t first, std::size_t length) {
    const Key key = text.phraseKeys()[phrase];
    const std::size_t start = std::max<std::size_t>(first, 1) - 1;
    const std::size_t end = std::min(first + length - 1, text.size());
    const double weight = portionOf(key) * label.of(model_.phrases.rows[index_.phrases.find(key)]);
    for (std::size_t i = start; i < end; ++i)
      phrases[i] += weight / static_cast<double>(end - start);
    count += portionOf(key);
  });

  for (std::size_t i = 0; i < text.size(); ++i) {
    shares[i] += text.wordFactor(size) * words[i] + text.phraseFactor(count) * phrases[i];
  }
}

}  // namespace textlogit
