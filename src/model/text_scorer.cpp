#include "model/text_scorer.hpp"

#include <algorithm>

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
      outputs_(model.outputs()),
      index_(indexOf(model)),
      words_(model, index_),
      phrases_(model.phrases.rows, lanesFor(model.outputs())),
      wordSum_(words_.width()),
      phraseSum_(words_.width()) {}

std::size_t TextScorer::addPhrases(const TextReader& text, Lane* sum) {
  const std::span<const Key> keys = text.phraseKeys();
  std::uint32_t* __restrict const numbers = roomIn(phraseNumbers_, keys.size()).data();
  const std::uint8_t* const counts = text.phraseCounts();
  std::size_t counted = 0;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    numbers[i] = counts[i] * index_.phrases.find(keys[i]);
    counted += counts[i];
  }
  phrases_.add(numbers, keys.size(), sum);
  return counted;
}

std::size_t TextScorer::score(const TextReader& text, Lanes& logits) {
  const std::size_t width = wordSum_.size();
  Lane* const words = wordSum_.data();
  Lane* const phrases = phraseSum_.data();
  for (std::size_t k = 0; k < width; ++k) words[k] = phrases[k] = Lane{};
  const auto phraseCount = static_cast<double>(addPhrases(text, phrases));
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
    const auto [weight, ownSize] = weigh(text.wordAt(i), key, label);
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
