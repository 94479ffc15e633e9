#pragma once

#include <array>
#include <vector>

#include "common/design.hpp"
#include "common/steps.hpp"
#include "features/general_forms.hpp"
#include "features/text_reader.hpp"
#include "vectors/word_vectors.hpp"

namespace textlogit {

/// The word vectors' part in one training: each row's terms, and their sum as the row's features.
class RowVectors {
 public:
  /// `vectors` must outlive this.
  RowVectors(WordVectors& vectors, const FeatureSettings& settings);

  /// Notes the terms of the present text, as a model would count them.
  void addRow(const TextReader& text);

  /// Fills in the vectors of the rows that were added. `labels` lists theirs. The `untypical`
  /// ones have no say in how much tone counts.
  Steps embed(const IndexLists& labels, std::span<const std::uint32_t> untypical, DenseBlock& rows);

  [[nodiscard]] const WordVectors& vectors() const { return vectors_; }
  /// For each row, those of its words in their order, and then those of its pairs.
  [[nodiscard]] const IndexLists& terms() const { return terms_; }
  /// What `embed` multiplied an axis by.
  [[nodiscard]] float scaleOf(std::size_t axis) const { return scales_.at(axis); }

 private:
  void scaleTone(std::span<const Vector> sums, std::span<const std::uint32_t> counts);

  WordVectors& vectors_;
  GeneralForms forms_;
  IndexLists terms_;
  /// The words so far, and by their numbers there, their terms.
  KeyTable met_;
  IndexLists termsOfWords_{{}, {0, 0}};
  std::vector<std::uint32_t> found_;
  std::array<float, kAxes> scales_{};
};

}  // namespace textlogit
