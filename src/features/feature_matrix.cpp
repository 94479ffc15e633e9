#include "features/feature_matrix.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "common/cold.hpp"
#include "common/scratch.hpp"
#include "features/class_counts.hpp"
#include "features/gram_cutter.hpp"
#include "features/informativeness.hpp"
#include "features/standardization.hpp"
#include "features/term_selection.hpp"

namespace textlogit {
namespace {

/// From this many distinct rows, a phrase or character n-gram that occurs once does more harm than
/// good.
constexpr double kRowsToDropSingletons = 4000;

/// The rows that count, by label. Rows without a label are a class of their own.
TEXTLOGIT_COLD std::vector<std::vector<std::uint32_t>> rowsByClass(const IndexLists& labels,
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

/// Writes an entry for each of `terms` that has a column, and returns the end. It takes no branch,
/// so that the columns' cache misses overlap.
Entry* writeColumns(std::span<const std::uint32_t> terms, const std::uint32_t* columns,
                    Entry* next) {
  for (const std::uint32_t term : terms) {
    *next = {columns[term], 1};
    next += static_cast<std::size_t>(columns[term] != 0);
  }
  return next;
}

/// Sums squares by index, and discounts those seen few times, as Good and Turing would.
class MeanSquares {
 public:
  explicit MeanSquares(std::size_t size) : totals_(size) {}

  void add(std::uint32_t index, double value) {
    totals_[index].sum += value * value;
    totals_[index].count += 1;
  }

  [[nodiscard, gnu::noinline]] std::vector<float> over(std::size_t rows) const {
    std::vector<float> result(totals_.size());
    for (std::size_t i = 0; i < result.size(); ++i) {
      const auto [sum, count] = totals_[i];
      if (count == 0) continue;
      const double mean = sum / static_cast<double>(rows) * (1 - 0.6 / count);
      result[i] = static_cast<float>(std::min(mean, 1e38));
    }
    return result;
  }

 private:
  struct Total {
    double sum = 0;
    double count = 0;
  };
  std::vector<Total> totals_;
};

}  // namespace

TEXTLOGIT_COLD FeatureMatrix::FeatureMatrix(std::unique_ptr<Corpus> corpus, SparseRows named,
                                            const IndexLists& labels, const MatrixPlan& plan)
    : corpus_(std::move(corpus)), named_(std::move(named)), labels_(labels), plan_(plan) {}

// Each part of the corpus is freed once it has been used, which keeps the peak of memory low.
TEXTLOGIT_COLD Steps FeatureMatrix::layOut() {
  corpus_->named = {};
  corpus_->index.phrases = KeyTable();
  IndexLists gramsOfWords;
  co_yield cutWords(gramsOfWords);
  corpus_->index.grams = KeyTable();
  numberColumns(gramsOfWords);
  co_yield Step{};
  fixedScales_.assign(design_.columns, 1);
  design_.bundles.items.reserve(gramsOfWords.items.size() + gramsOfWords.size());
  co_yield pacedLoop(0, gramsOfWords.size(), [&](std::size_t word) {
    layOutBundle(word, gramsOfWords[word]);
    return workOfTerm(gramsOfWords[word].size());
  });
  gramsOfWords = {};

  design_.dense = std::move(corpus_->vectors);
  design_.dense.first = columns_.firstAxis;
  co_yield pacedLoop(0, corpus_->size(), [&](std::size_t row) {
    layOutRow(row);
    return 2 * design_.lengthOf(row);
  });
  corpus_->phrases = {};
  named_ = {};

  scales_.assign(design_.columns, 1);
  if (plan_.standardizes) {
    const std::uint32_t end = foldsLexicons() ? columns_.firstLexicon : columns_.firstClassCount;
    const std::vector<double> scales =
        standardScales(design_.direct, end, ColumnMap::kFirstNamed + plan_.vectorLength);
    for (std::uint32_t j = 0; j < end; ++j) {
      fixedScales_[j] = static_cast<float>(std::min(scales[j], 1e36));
    }
  }
  fixedScales_[0] = plan_.intercept;
}

TEXTLOGIT_COLD Steps FeatureMatrix::cutWords(IndexLists& gramsOfWords) {
  Vocabulary& vocabulary = corpus_->vocabulary;
  GramCutter cutter(corpus_->settings);
  KeyTable& index = corpus_->index.grams;
  std::vector<std::uint32_t> found;
  co_yield pacedLoop(0, vocabulary.words.size(), [&](std::size_t word) {
    wordSizes_.push_back(cutter.cut(Word::stored(vocabulary.words[word])));
    const std::span<const Key> keys = cutter.keys();
    index.findAll(keys, roomIn(found, keys.size()).data());
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (keys[i] == kEmptyKey) continue;
      gramsOfWords.items.push_back(found[i] != 0 ? found[i] : index.append(keys[i]));
      if (found[i] == 0) cutter.store(i, vocabulary.grams);
    }
    gramsOfWords.endList();
    return 8 * keys.size();
  });
}

TEXTLOGIT_COLD void FeatureMatrix::numberColumns(const IndexLists& gramsOfWords) {
  const FeatureSettings& settings = corpus_->settings;
  const double distinctRows = plan_.distinctShare * static_cast<double>(corpus_->size());
  leastCount_ = distinctRows >= kRowsToDropSingletons && !settings.rawCounts ? 2 : 1;
  TermCounts counts = selectTerms(*corpus_, gramsOfWords, labels_, leastCount_, plan_.mostNgrams);

  const bool hasCountsInRows = settings.classCounts && !plan_.bundlesClassCounts;
  design_.direct.items.reserve(corpus_->size() * (1 + (hasCountsInRows ? plan_.labels : 0)) +
                               named_.items.size() + corpus_->lexiconSums.items.size() +
                               std::reduce(counts.phrases.begin(), counts.phrases.end()));
  if (settings.hasNgrams()) design_.uses.items.reserve(corpus_->words.items.size());

  std::uint32_t next = ColumnMap::kFirstNamed;
  const auto addValues = [&](std::size_t count) {
    for (; count > 0; --count) columns_.ofValues.push_back(next++);
    return next;
  };
  const auto addTerms = [&](std::vector<std::uint32_t>& terms) {
    for (std::uint32_t& count : terms) count = count != 0 ? next++ : 0;
    return std::move(terms);
  };
  columns_.firstLexicon = addValues(plan_.namedFeatures);
  columns_.firstClassCount =
      foldsLexicons() ? next += corpus_->lexiconFeatures : addValues(corpus_->lexiconFeatures);
  columns_.firstAxis = addValues(settings.classCounts ? plan_.labels : 0);
  columns_.firstNgram = next += 4 * corpus_->vectors.width;
  columns_.ofWords = addTerms(counts.words);
  firstPhrase_ = next;
  columns_.ofPhrases = addTerms(counts.phrases);
  columns_.ofGrams = addTerms(counts.grams);
  design_.columns = next;
}

void FeatureMatrix::layOutBundle(std::size_t word, std::span<const std::uint32_t> grams) {
  Entry* const first = roomIn(entries_, 1 + grams.size()).data();
  Entry* next = first;
  if (const std::uint32_t column = columns_.ofWords[word]; column != 0) {
    // A word without n-grams takes their place too.
    const float size = grams.empty() ? wordSizes_[word] : kOwnSquaredNorm;
    if (!corpus_->settings.rawCounts) fixedScales_[column] = std::sqrt(size);
    *next++ = {column, 1};
  }
  design_.bundles.add({first, writeColumns(grams, columns_.ofGrams.data(), next)});
}

void FeatureMatrix::layOutRow(std::size_t row) {
  const std::span<const std::uint32_t> words = corpus_->words[row];
  const std::span<const std::uint32_t> phrases = corpus_->phrases[row];
  Entry* const first =
      roomIn(entries_, columns_.firstAxis + named_[row].size() + words.size() + phrases.size())
          .data();
  Entry* next = first;

  double size = 0;
  for (const std::uint32_t word : words) size += wordSizes_[word];
  const auto wordFactor = static_cast<float>(corpus_->reader.norm().wordFactor(size));
  if (corpus_->settings.hasNgrams() || plan_.bundlesClassCounts) {
    const float value = plan_.bundlesClassCounts ? 1 : wordFactor;
    for (const std::uint32_t word : words) *next++ = {word, value};
  }
  design_.uses.add({first, next});

  next = first;
  *next++ = {0, 1};
  if (!plan_.bundlesClassCounts) {
    for (auto j = columns_.firstClassCount; j < columns_.firstAxis; ++j) *next++ = {j, 0};
  }
  for (const Entry named : named_[row])
    *next++ = {ColumnMap::kFirstNamed + named.index, named.value};
  for (const Entry sum : corpus_->lexiconSums[row]) {
    *next++ = {columns_.firstLexicon + sum.index,
               sum.value * (corpus_->foldsLexicons ? wordFactor : 1)};
  }
  design_.direct.add({first, writeColumns(phrases, columns_.ofPhrases.data(), next)});
  for (Lane& lane : design_.dense.lanesOf(row)) lane *= wordFactor;
  phraseFactors_.push_back(
      static_cast<float>(corpus_->reader.norm().phraseFactor(static_cast<double>(phrases.size()))));
}

TEXTLOGIT_COLD Steps FeatureMatrix::fill(std::span<const float> weights,
                                         std::span<const float> priorScales) {
  learntScales_ = fixedScales_;
  if (!corpus_->settings.rawCounts && design_.columns > columns_.firstNgram) {
    co_yield scaleNgrams(weights);
  }
  co_yield refill(priorScales);
  if (corpus_->settings.classCounts) fillClassCounts(weights);
}

TEXTLOGIT_COLD Steps FeatureMatrix::refill(std::span<const float> priorScales) {
  // The values in the design have the last fill's scales.
  std::vector<double> changes(scales_.begin(), scales_.begin() + columns_.firstNgram);
  scales_ = learntScales_;
  for (std::size_t j = 0; j < priorScales.size(); ++j) scales_[j] *= priorScales[j];
  for (std::size_t j = 0; j < changes.size(); ++j) changes[j] = scales_[j] / changes[j];

  co_yield pacedLoop(0, design_.bundles.size(), [&](std::size_t word) {
    for (Entry& part : design_.bundles[word]) part.value = scales_[part.index];
    return design_.bundles[word].size();
  });
  Lanes ofAxes(design_.dense.width);
  std::copy(changes.begin() + columns_.firstAxis, changes.end(), floatsOf(ofAxes));
  co_yield pacedLoop(0, design_.rows(), [&](std::size_t row) {
    const std::span<Lane> axes = design_.dense.lanesOf(row);
    for (std::size_t k = 0; k < axes.size(); ++k) axes[k] *= ofAxes[k];
    for (auto& [column, value] : design_.direct[row]) {
      value = static_cast<float>(column >= firstPhrase_ ? phraseFactors_[row] * scales_[column]
                                                        : value * changes[column]);
    }
    return design_.lengthOf(row);
  });
}

Steps FeatureMatrix::scaleNgrams(std::span<const float> weights) {
  const auto classes = rowsByClass(labels_, plan_.labels, weights);
  std::vector<ColumnEvidence> evidence;
  naiveBayes_.items.clear();
  naiveBayes_.starts.resize(1);
  co_yield gatherEvidence(design_, classes, !plan_.isMultiLabel, plan_.distinctShare, evidence,
                          plan_.countsNaiveBayes ? &naiveBayes_ : nullptr);
  for (auto& [column, weight] : naiveBayes_.items) {
    weight *= column < columns_.firstNgram ? 0 : fixedScales_[column];
  }

  // Scales have a mean square of 1 over the occurrences, so that rows are of about unit length.
  double squares = 0;
  double occurrences = 0;
  for (std::size_t column = columns_.firstNgram; column < design_.columns; ++column) {
    const auto [count, informativeness] = evidence[column];
    squares += count * informativeness * informativeness;
    occurrences += count;
    const bool isLearnt = count >= static_cast<float>(column < firstPhrase_ ? 1 : leastCount_);
    learntScales_[column] *= isLearnt ? informativeness : 0;
  }
  const auto unit = static_cast<float>(squares > 0 ? std::sqrt(occurrences / squares) : 1);
  for (auto& scale : std::span(learntScales_).subspan(columns_.firstNgram)) scale *= unit;
}

TEXTLOGIT_COLD void FeatureMatrix::fillClassCounts(std::span<const float> weights) {
  classCounts_ = countByClass(corpus_->words, corpus_->vocabulary.words.size(), labels_, weights);
  if (plan_.bundlesClassCounts) {
    design_.bundles = classCounts_;
    for (Entry& count : design_.bundles.items) count.index += columns_.firstClassCount;
    return;
  }
  for (std::size_t row = 0; row < design_.rows(); ++row) {
    const std::vector<double> sums = classCountsOf(row);
    for (auto& [column, value] : design_.direct[row]) {
      const std::uint32_t label = column - columns_.firstClassCount;
      if (label < sums.size()) value = static_cast<float>(sums[label]);
    }
  }
}

TEXTLOGIT_COLD std::vector<double> FeatureMatrix::classCountsOf(std::size_t row) const {
  std::vector<double> sums(plan_.labels);
  addClassCounts(corpus_->words[row], classCounts_, sums);
  return sums;
}

TEXTLOGIT_COLD std::vector<float> FeatureMatrix::columnMeanSquares() const {
  MeanSquares squares(design_.columns);
  longLoop(0, design_.rows(), [&](std::size_t row) {
    for (const auto [column, value] : design_.direct[row]) {
      squares.add(column, column >= firstPhrase_ ? phraseFactors_[row] : value / scaleOf(column));
    }
    return 4 * design_.direct[row].size();
  });
  for (std::size_t row = 0; plan_.bundlesClassCounts && row < design_.rows(); ++row) {
    std::uint32_t column = columns_.firstClassCount;
    for (const double sum : classCountsOf(row)) squares.add(column++, sum);
  }
  return squares.over(design_.rows());
}

TEXTLOGIT_COLD std::vector<float> FeatureMatrix::wordMeanSquares() const {
  MeanSquares squares(wordSizes_.size());
  longLoop(0, design_.rows(), [&](std::size_t row) {
    const float factor = design_.uses[row].empty() ? 1 : design_.uses[row].front().value;
    for (const std::uint32_t word : corpus_->words[row]) squares.add(word, factor);
    return 4 * corpus_->words[row].size();
  });
  return squares.over(design_.rows());
}

}  // namespace textlogit
