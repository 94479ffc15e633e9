#include "features/feature_matrix.hpp"

#include <algorithm>
#include <cmath>

#include "common/scratch.hpp"
#include "features/class_counts.hpp"
#include "features/gram_cutter.hpp"
#include "features/informativeness.hpp"

namespace textlogit {
namespace {

/// From this many rows, a phrase or character n-gram that occurs once does more harm than good.
constexpr std::size_t kRowsToDropSingletons = 4000;
/// The emphasis of a term that the base model knows.
constexpr float kFamiliarEmphasis = 0.5;

std::size_t countAtLeast(std::span<const std::uint32_t> counts, std::uint32_t least) {
  return std::count_if(counts.begin(), counts.end(), [&](std::uint32_t n) { return n >= least; });
}

/// The rows that count, by label. Rows without a label are a class of their own.
std::vector<std::vector<std::uint32_t>> rowsByClass(const IndexLists& labels,
                                                    std::size_t labelCount,
                                                    std::span<const float> weights) {
  std::vector<std::vector<std::uint32_t>> classes(labelCount + 1);
  for (std::uint32_t row = 0; row < labels.size(); ++row) {
    if (weights[row] == 0) continue;
    if (labels[row].empty()) classes.back().push_back(row);
    for (const std::uint32_t label : labels[row]) classes[label].push_back(row);
  }
  return classes;
}

/// Sums squares by index, and discounts those seen few times, as Good and Turing would.
class Energies {
 public:
  explicit Energies(std::size_t size) : sums_(size), counts_(size) {}

  void add(std::uint32_t index, float value) {
    sums_[index] += double{value} * value;
    ++counts_[index];
  }

  [[nodiscard]] std::vector<float> means(std::size_t rows) const {
    std::vector<float> result(sums_.size());
    for (std::size_t i = 0; i < result.size(); ++i) {
      if (counts_[i] == 0) continue;
      const double mean = sums_[i] / static_cast<double>(rows) * (1 - 0.6 / counts_[i]);
      result[i] = static_cast<float>(std::min(mean, 1e38));
    }
    return result;
  }

 private:
  std::vector<double> sums_;
  std::vector<std::uint32_t> counts_;
};

}  // namespace

Steps FeatureMatrix::layOut() {
  corpus_.index.phrases = KeyTable();
  IndexLists gramsOfWords;
  for (Steps steps = cutWords(gramsOfWords); steps.next();) co_yield Step{};
  corpus_.index.grams = KeyTable();
  chooseColumns(gramsOfWords);
  co_yield Step{};
  layOutBundles(gramsOfWords);
  gramsOfWords = {};

  Pacer pacer;
  for (std::size_t row = 0; row < corpus_.size(); ++row) {
    layOutRow(row);
    if (pacer.isDue(2 * design_.lengthOf(row))) co_yield Step{};
  }
  corpus_.phrases = {};
  corpus_.named = {};
  if (plan_.standardizes) {
    const std::uint32_t end =
        corpus_.foldsLexicons ? columns_.firstLexicon : columns_.firstClassCount;
    // Centred values would move a base model's intercept, for all rows.
    standardization_ = standardize(design_.direct, end, plan_.isVector ? columns_.firstLexicon : 0,
                                   plan_.familiar == nullptr);
  }
}

Steps FeatureMatrix::cutWords(IndexLists& gramsOfWords) {
  Vocabulary& vocabulary = corpus_.vocabulary;
  GramCutter cutter(corpus_.settings);
  KeyTable& index = corpus_.index.grams;
  std::vector<std::uint32_t> found;
  Pacer pacer;
  for (std::size_t word = 0; word < vocabulary.words.size(); ++word) {
    wordSizes_.push_back(cutter.cut(Word::stored(vocabulary.words[word])));
    const std::span<const Key> keys = cutter.keys();
    index.findAll(keys, roomIn(found, keys.size()).data());
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (keys[i] == kEmptyKey) continue;
      gramsOfWords.items.push_back(found[i] != 0 ? found[i] : index.append(keys[i]));
      if (found[i] == 0) cutter.store(i, vocabulary.grams);
    }
    gramsOfWords.endList();
    if (pacer.isDue(8 * gramsOfWords[word].size())) co_yield Step{};
  }
}

void FeatureMatrix::chooseColumns(const IndexLists& gramsOfWords) {
  const Vocabulary& vocabulary = corpus_.vocabulary;
  const FeatureSettings& settings = corpus_.settings;
  std::vector<std::uint32_t> words = corpus_.wordCounts();
  std::vector<std::uint32_t> phrases = countItems(corpus_.phrases, vocabulary.phrases.size());
  std::vector<std::uint32_t> grams(vocabulary.grams.size());
  for (std::size_t word = 0; word < words.size(); ++word) {
    for (const std::uint32_t gram : gramsOfWords[word]) grams[gram] += words[word];
  }
  if (settings.wordNgrams.min != 1) words.assign(words.size(), 0);

  // Words outlast the rest: a label with one row may have nothing else to go by.
  leastCount_ = corpus_.size() >= kRowsToDropSingletons && !settings.rawCounts ? 2 : 1;
  const auto leastWordCount = [&] { return std::max(leastCount_ / 2, 1U); };
  while (countAtLeast(words, leastWordCount()) + countAtLeast(phrases, leastCount_) +
             countAtLeast(grams, leastCount_) >
         plan_.mostNgrams) {
    leastCount_ += 1 + leastCount_ / 4;
  }

  std::size_t entries = corpus_.size() * (1 + (settings.classCounts ? plan_.labels : 0)) +
                        corpus_.named.items.size() + corpus_.lexiconSums.items.size();
  for (const std::uint32_t count : phrases) entries += count >= leastCount_ ? count : 0;
  design_.direct.items.reserve(entries);
  if (settings.hasNgrams()) design_.uses.items.reserve(corpus_.words.items.size());

  auto next = static_cast<std::uint32_t>(ColumnMap::kFirstNamed + plan_.namedFeatures);
  const auto number = [&](std::vector<std::uint32_t>& counts, std::uint32_t least) {
    for (std::uint32_t& count : counts) count = count >= least ? next++ : 0;
    return std::move(counts);
  };
  columns_.firstLexicon = next;
  columns_.firstClassCount = next += corpus_.lexiconFeatures;
  columns_.firstNgram = next += settings.classCounts ? plan_.labels : 0;
  columns_.ofWords = number(words, leastWordCount());
  firstPhrase_ = next;
  columns_.ofPhrases = number(phrases, leastCount_);
  columns_.ofGrams = number(grams, leastCount_);
  design_.columns = next;
}

void FeatureMatrix::layOutBundles(const IndexLists& gramsOfWords) {
  const Vocabulary& vocabulary = corpus_.vocabulary;
  const KeyTable& keys = corpus_.index.words;
  emphasis_.assign(design_.columns, 1);
  design_.bundles.items.reserve(gramsOfWords.items.size() + gramsOfWords.size());
  for (std::uint32_t word = 0; word < gramsOfWords.size(); ++word) {
    const bool isFamiliar =
        plan_.familiar != nullptr && plan_.familiar->words.find(keys[word]) != 0;
    if (const std::uint32_t column = columns_.ofWords[word]; column != 0) {
      // A word without n-grams stands in for them too.
      const float size = gramsOfWords[word].empty() ? wordSizes_[word] : kOwnSquaredNorm;
      emphasis_[column] = std::sqrt(size) * (isFamiliar ? kFamiliarEmphasis : 1);
      design_.bundles.items.push_back({column, 1});
    }
    for (const std::uint32_t gram : gramsOfWords[word]) {
      const std::uint32_t column = columns_.ofGrams[gram];
      if (column != 0) design_.bundles.items.push_back({column, 1});
      if (column != 0 && isFamiliar) emphasis_[column] = kFamiliarEmphasis;
    }
    design_.bundles.endList();
  }
  for (std::size_t i = 1; plan_.familiar != nullptr && i < vocabulary.phrases.size(); ++i) {
    const std::uint32_t column = columns_.ofPhrases[i];
    if (column != 0 && plan_.familiar->phrases.find(phraseKey(vocabulary.phrases[i], keys)) != 0) {
      emphasis_[column] = kFamiliarEmphasis;
    }
  }
}

void FeatureMatrix::layOutRow(std::size_t row) {
  double size = 0;
  for (const std::uint32_t word : corpus_.words[row]) size += wordSizes_[word];
  const auto wordFactor = static_cast<float>(corpus_.reader.norm().wordFactor(size));
  if (corpus_.settings.hasNgrams()) {
    for (const std::uint32_t word : corpus_.words[row]) {
      design_.uses.items.push_back({word, wordFactor});
    }
  }
  design_.uses.endList();

  std::vector<Entry>& entries = design_.direct.items;
  entries.push_back({0, plan_.intercept});
  for (std::uint32_t column = columns_.firstClassCount; column < columns_.firstNgram; ++column) {
    entries.push_back({column, 0});
  }
  for (const Entry named : corpus_.named[row]) {
    entries.push_back({ColumnMap::kFirstNamed + named.index, named.value});
  }
  for (const Entry sum : corpus_.lexiconSums[row]) {
    entries.push_back(
        {columns_.firstLexicon + sum.index, sum.value * (corpus_.foldsLexicons ? wordFactor : 1)});
  }
  for (const std::uint32_t phrase : corpus_.phrases[row]) {
    if (columns_.ofPhrases[phrase] != 0) entries.push_back({columns_.ofPhrases[phrase], 1});
  }
  design_.direct.endList();
  phraseFactors_.push_back(static_cast<float>(
      corpus_.reader.norm().phraseFactor(static_cast<double>(corpus_.phrases[row].size()))));
}

Steps FeatureMatrix::fill(const IndexLists& labels, std::span<const float> weights) {
  scales_.assign(design_.columns, 1);
  scales_[0] = plan_.intercept;
  if (corpus_.settings.classCounts) fillClassCounts(labels, weights);
  if (corpus_.settings.rawCounts || design_.columns == columns_.firstNgram) co_return;
  for (Steps steps = fillNgrams(labels, weights); steps.next();) co_yield Step{};
}

Steps FeatureMatrix::fillNgrams(const IndexLists& labels, std::span<const float> weights) {
  const auto classes = rowsByClass(labels, plan_.labels, weights);
  std::vector<ColumnEvidence> evidence;
  for (Steps steps = gatherEvidence(design_, classes, !plan_.isMultiLabel, evidence);
       steps.next();) {
    co_yield Step{};
  }

  // Scales have a mean square of 1 over the occurrences, so that rows are of about unit length.
  double squares = 0;
  double occurrences = 0;
  for (std::size_t column = columns_.firstNgram; column < design_.columns; ++column) {
    const auto [count, informativeness] = evidence[column];
    squares += count * informativeness * informativeness;
    occurrences += count;
    const bool isLearnt = count >= static_cast<float>(column < firstPhrase_ ? 1 : leastCount_);
    scales_[column] = isLearnt ? informativeness * emphasis_[column] : 0;
  }
  const auto unit = static_cast<float>(squares > 0 ? std::sqrt(occurrences / squares) : 1);
  for (float& scale : std::span(scales_).subspan(columns_.firstNgram)) scale *= unit;

  for (Entry& part : design_.bundles.items) part.value = scales_[part.index];
  Pacer pacer;
  for (std::size_t row = 0; row < design_.rows(); ++row) {
    for (Entry& entry : design_.direct[row]) {
      if (entry.index >= firstPhrase_) entry.value = phraseFactors_[row] * scales_[entry.index];
    }
    if (pacer.isDue(design_.lengthOf(row))) co_yield Step{};
  }
}

void FeatureMatrix::fillClassCounts(const IndexLists& labels, std::span<const float> weights) {
  classCounts_ = countByClass(corpus_.words, corpus_.vocabulary.words.size(), labels, weights);
  std::vector<double> sums;
  for (std::size_t row = 0; row < design_.rows(); ++row) {
    sums.assign(plan_.labels, 0);
    addClassCounts(corpus_.words[row], classCounts_, sums);
    for (std::size_t label = 0; label < sums.size(); ++label) {
      design_.direct[row][1 + label].value = static_cast<float>(sums[label]);
    }
  }
}

std::vector<float> FeatureMatrix::columnEnergies() const {
  Energies energies(design_.columns);
  for (std::size_t row = 0; row < design_.rows(); ++row) {
    for (const Entry entry : design_.direct[row]) {
      energies.add(entry.index, entry.index >= firstPhrase_ ? phraseFactors_[row] : entry.value);
    }
  }
  std::vector<float> means = energies.means(design_.rows());
  for (std::uint32_t column = 1; column < standardization_.size(); ++column) {
    const auto [centre, scale] = standardization_[column];
    means[column] =
        static_cast<float>(std::min(means[column] / (scale * scale) + centre * centre, 1e38));
  }
  return means;
}

std::vector<float> FeatureMatrix::wordEnergies() const {
  Energies energies(wordSizes_.size());
  for (std::size_t row = 0; row < design_.rows(); ++row) {
    const float factor = design_.uses[row].empty() ? 1 : design_.uses[row].front().value;
    for (const std::uint32_t word : corpus_.words[row]) energies.add(word, factor);
  }
  return energies.means(design_.rows());
}

}  // namespace textlogit
