#pragma once

#include <memory>
#include <span>
#include <vector>

#include "common/design.hpp"
#include "common/steps.hpp"
#include "features/corpus.hpp"

namespace textlogit {

/// What a column of the design stands for.
struct ColumnMap {
  /// After the intercept come the named values, the lexicons, the class counts, the axes of word
  /// vectors and the n-grams.
  static constexpr std::uint32_t kFirstNamed = 1;
  std::uint32_t firstLexicon = 0;
  std::uint32_t firstClassCount = 0;
  std::uint32_t firstAxis = 0;
  std::uint32_t firstNgram = 0;
  /// In the order of a model's values, which folded lexicons are not among.
  std::vector<std::uint32_t> ofValues;
  /// By the term's number in the vocabulary; 0 for a term that has no column.
  std::vector<std::uint32_t> ofWords, ofPhrases, ofGrams;
};

struct MatrixPlan {
  std::size_t namedFeatures = 0;
  std::size_t labels = 0;
  bool isMultiLabel = false;
  /// The least useful n-grams are left out until no more than this many remain.
  std::size_t mostNgrams = 0;
  float intercept = 1;
  /// Brings named values and lexicon sums to about unit length, as n-grams are.
  bool standardizes = false;
  /// How many of the named features, from the first, are one vector.
  std::size_t vectorLength = 0;
  /// The rows that are no copy of an earlier one, as a share of all.
  double distinctShare = 1;
  /// Whether `fill` is to work out the weights of Naive Bayes too.
  bool countsNaiveBayes = false;
  /// Makes a word's class counts its bundle, so that a row has an entry a word, not one a label.
  bool bundlesClassCounts = false;
};

/// A corpus as a design matrix. Its shape is laid out once. Its values depend on the labels, so
/// they are filled in again for each fit, from that fit's rows alone.
class FeatureMatrix {
 public:
  /// `named` holds each row's named values as a model computes them. `labels` lists each row's, and
  /// must outlive the matrix.
  FeatureMatrix(std::unique_ptr<Corpus> corpus, SparseRows named, const IndexLists& labels,
                const MatrixPlan& plan);

  Steps layOut();

  /// Fills in the values. A row of weight 0 gets values too, but has no say in them. Each column is
  /// multiplied by its `priorScales`, if there are any: a smaller column's weights move less.
  Steps fill(std::span<const float> weights, std::span<const float> priorScales = {});
  /// The same, for the rows of the last `fill`.
  Steps refill(std::span<const float> priorScales);

  [[nodiscard]] const Design& design() const { return design_; }
  [[nodiscard]] const ColumnMap& columns() const { return columns_; }
  [[nodiscard]] const Vocabulary& vocabulary() const { return corpus_->vocabulary; }
  [[nodiscard]] const Tallies& lexicons() const { return corpus_->lexicons; }
  [[nodiscard]] bool foldsLexicons() const { return corpus_->foldsLexicons; }
  [[nodiscard]] std::vector<std::uint32_t> wordCounts() const { return corpus_->wordCounts(); }

  /// The design holds x · scale, where x is the feature as a model computes it.
  [[nodiscard]] double scaleOf(std::uint32_t column) const { return scales_[column]; }
  /// The part of the scale that owes nothing to the labels or a prior.
  [[nodiscard]] double fixedScaleOf(std::uint32_t column) const { return fixedScales_[column]; }

  /// The mean square of each column, as a model computes it, on rows yet to come. Those of
  /// axes and character n-grams are left at 0.
  [[nodiscard]] std::vector<float> columnMeanSquares() const;
  /// The same for each word.
  [[nodiscard]] std::vector<float> wordMeanSquares() const;

  /// For each label, the weights that Naive Bayes gives the n-grams' columns, by the last `fill`.
  /// Empty unless the plan asks for them.
  [[nodiscard]] const SparseRows& naiveBayes() const { return naiveBayes_; }

  /// For each word, its count under each label.
  [[nodiscard]] const SparseRows& classCounts() const { return classCounts_; }

 private:
  Steps cutWords(IndexLists& gramsOfWords);
  void numberColumns(const IndexLists& gramsOfWords);
  void layOutBundle(std::size_t word, std::span<const std::uint32_t> grams);
  void layOutRow(std::size_t row);
  Steps scaleNgrams(std::span<const float> weights);
  void fillClassCounts(std::span<const float> weights);
  [[nodiscard]] std::vector<double> classCountsOf(std::size_t row) const;

  std::unique_ptr<Corpus> corpus_;
  SparseRows named_;
  const IndexLists& labels_;
  MatrixPlan plan_;
  Design design_;
  ColumnMap columns_;
  /// How often a phrase or a character n-gram must occur to be learnt.
  std::uint32_t leastCount_ = 1;
  std::uint32_t firstPhrase_ = 0;
  std::vector<float> wordSizes_;
  std::vector<float> phraseFactors_;
  /// The list that is being laid out.
  std::vector<Entry> entries_;
  std::vector<float> fixedScales_;
  /// Before a prior's, and after.
  std::vector<float> learntScales_, scales_;
  SparseRows classCounts_;
  SparseRows naiveBayes_;
};

}  // namespace textlogit
