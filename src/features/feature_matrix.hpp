#pragma once

#include <span>
#include <vector>

#include "common/design.hpp"
#include "common/steps.hpp"
#include "features/corpus.hpp"
#include "features/standardization.hpp"

namespace textlogit {

/// What a column of the design stands for.
struct ColumnMap {
  /// After the intercept come the named values, the lexicons, the class counts and the n-grams.
  static constexpr std::uint32_t kFirstNamed = 1;
  std::uint32_t firstLexicon = 0;
  std::uint32_t firstClassCount = 0;
  std::uint32_t firstNgram = 0;
  /// By the term's number in the vocabulary; 0 for a term that has no column.
  std::vector<std::uint32_t> ofWords, ofPhrases, ofGrams;
};

struct MatrixPlan {
  std::size_t namedFeatures = 0;
  std::size_t labels = 0;
  bool isMultiLabel = false;
  /// The rarest n-grams are left out until no more than this many remain.
  std::size_t mostNgrams = 0;
  float intercept = 1;
  /// Brings named values and lexicon sums to about unit length, as n-grams are.
  bool standardizes = false;
  /// The named values are one vector, whose shape must be kept.
  bool isVector = false;
  /// What a base model knows, if there is one. Such terms are slower to change.
  const VocabularyIndex* familiar = nullptr;
};

/// A corpus as a design matrix. Its shape is laid out once. Its values depend on the labels, so
/// they are filled in again for each fit, from that fit's rows alone.
class FeatureMatrix {
 public:
  FeatureMatrix(Corpus& corpus, const MatrixPlan& plan) : corpus_(corpus), plan_(plan) {}

  /// Lays out the design, and frees what it has taken from the corpus.
  Steps layOut();

  /// Fills in the values. A row of weight 0 gets values too, but has no say in them.
  Steps fill(const IndexLists& labels, std::span<const float> weights);

  [[nodiscard]] const Design& design() const { return design_; }
  [[nodiscard]] const ColumnMap& columns() const { return columns_; }

  /// The design holds (x − centre) · scale, where x is the feature as a model computes it.
  [[nodiscard]] double scaleOf(std::uint32_t column) const {
    return column > 0 && column < standardization_.size() ? standardization_[column].scale
                                                          : scales_[column];
  }
  [[nodiscard]] double centreOf(std::uint32_t column) const {
    return column < standardization_.size() ? standardization_[column].centre : 0;
  }

  /// The mean square of each column, as a model computes it, on rows yet to come.
  [[nodiscard]] std::vector<float> columnEnergies() const;
  /// The same for each word.
  [[nodiscard]] std::vector<float> wordEnergies() const;

  /// For each word, its count under each label.
  [[nodiscard]] const SparseRows& classCounts() const { return classCounts_; }

 private:
  Steps cutWords(IndexLists& gramsOfWords);
  void chooseColumns(const IndexLists& gramsOfWords);
  void layOutBundles(const IndexLists& gramsOfWords);
  void layOutRow(std::size_t row);
  Steps fillNgrams(const IndexLists& labels, std::span<const float> weights);
  void fillClassCounts(const IndexLists& labels, std::span<const float> weights);

  Corpus& corpus_;
  MatrixPlan plan_;
  Design design_;
  ColumnMap columns_;
  /// How often a phrase or a character n-gram must occur to be learnt.
  std::uint32_t leastCount_ = 1;
  std::uint32_t firstPhrase_ = 0;
  std::vector<float> wordSizes_;
  std::vector<float> phraseFactors_;
  /// The part of each column's scale that owes nothing to the labels.
  std::vector<float> emphasis_;
  std::vector<float> scales_;
  Standardization standardization_;
  SparseRows classCounts_;
};

}  // namespace textlogit
