#include "model/text_scorer.hpp"

#include <algorithm>

namespace textlogit {
namespace {

constexpr std::size_t kMostDenseLanes = 2;
/// Folded words take at most this many lanes for each weight and word of the model.
constexpr std::size_t kFoldedLanesPerWeight = 4;

/// Counts the occurrences of keys.
class Occurrences {
 public:
  void add(Key key) {
    const std::uint32_t number = numbers_.insert(key);
    counts_.resize(numbers_.size() + 1);
    ++counts_[number];
  }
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
  for (std::uint32_t word = 1; word < foldedWords_; ++word) {
    addFolded(Word::stored(model.words.names[word]), word,
              Row(words_).subspan(word * lanes_, lanes_));
  }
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
  for (const Entry entry : model_.words.rows[number]) at(sum, entry.index) += entry.value;
  gramsOfWord_.restart((word.token.size() + 2) * model_.settings.charNgrams.max);
  std::uint32_t* next = gramsOfWord_.numbers.data();
  at(sum, outputs_) += cutter_.cut(word, [&](Key key, std::u32string_view) {
    *next = index_.grams.find(key);
    next += static_cast<int>(*next != 0);
  });
  gramsOfWord_.size = next - gramsOfWord_.numbers.data();
  addRows(grams_, model_.grams.rows, gramsOfWord_.all(), sum);
}

std::size_t TextScorer::score(TextReader& text, Eigen::VectorXd& logits) {
  for (std::size_t lane = 0; lane < lanes_; ++lane) wordSum_[lane] = phraseSum_[lane] = Lane{};
  terms_.restart((text.size() + 2) * std::max(model_.settings.wordNgrams.max, 1U));

  std::size_t unknown = 0;
  std::uint32_t* next = terms_.numbers.data();
  for (std::size_t i = 0; i < text.size(); ++i) {
    const Key key = text.keyAt(i);
    const std::uint32_t number = index_.words.find(key);
    const bool counts = text.counts(key);
    if (number - 1 < foldedWords_ - 1) {
      *next = number;
      next += static_cast<int>(counts);
      continue;
    }
    const Word word = text.wordAt(i);
    if (counts) addFolded(word, number, wordSum_);
    if (number == 0 && index_.words.find(Word::toggleScope(key, word.scope)) == 0) ++unknown;
  }
  terms_.size = next - terms_.numbers.data();
  addRows(words_, model_.words.rows, terms_.all(), wordSum_);

  std::size_t phrases = 0;
  next = terms_.numbers.data();
  text.forEachPhrase([&](Key key, std::size_t, std::size_t) {
    const auto counts = static_cast<std::uint32_t>(text.counts(key));
    *next = index_.phrases.find(key);
    next += counts & static_cast<std::uint32_t>(*next != 0);
    phrases += counts;
  });
  terms_.size = next - terms_.numbers.data();
  addRows(phrases_, model_.phrases.rows, terms_.all(), phraseSum_);

  const double wordFactor = text.wordFactor(at(wordSum_, outputs_));
  const double phraseFactor = text.phraseFactor(static_cast<double>(phrases));
  const float* wordSum = floatsOf(wordSum_);
  const float* phraseSum = floatsOf(phraseSum_);
  double* sum = logits.data();
  for (std::size_t k = 0; k < outputs_; ++k)
    sum[k] += wordFactor * wordSum[k] + phraseFactor * phraseSum[k];
  return text.size() - unknown;
}

std::pair<double, double> TextScorer::weigh(Word word, std::uint32_t number, LabelOutput label) {
  Row row = wordSum_;
  if (number > 0 && number < foldedWords_) {
    row = Row(words_).subspan(number * lanes_, lanes_);
  } else {
    std::fill(row.begin(), row.end(), Lane{});
    addFolded(word, number, row);
  }
  return {label.sign * at(row, label.output), at(row, outputs_)};
}

void TextScorer::explain(const TextReader& text, LabelOutput label, std::span<double> shares) {
  Occurrences occurrences;
  for (std::size_t i = 0; i < text.size(); ++i) occurrences.add(text.keyAt(i));
  text.forEachPhrase([&](Key key, std::size_t, std::size_t) { occurrences.add(key); });
  const auto portionOf = [&](Key key) {
    return model_.settings.rawCounts ? 1 : 1 / occurrences.of(key);
  };

  std::vector<double> words(text.size());
  double size = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const Key key = text.keyAt(i);
    const auto [weight, ownSize] = weigh(text.wordAt(i), index_.words.find(key), label);
    words[i] = portionOf(key) * weight;
    size += portionOf(key) * ownSize;
  }

  std::vector<double> phrases(text.size());
  double count = 0;
  text.forEachPhrase([&](Key key, std::size_t first, std::size_t length) {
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
