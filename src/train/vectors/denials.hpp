#pragma once

// A *denial* is a name such as "not spam" beside "spam". As a text it has the other name's subject
// and a negative tone, and neither is true of its label, which stands for everything else. So the
// label gets a row that says nothing, and a row that says just the denial is left to its last pair
// of words.

#include "features/feature_matrix.hpp"
#include "train/tuning.hpp"
#include "train/vectors/made_up_rows.hpp"

namespace textlogit {

/// Marks the denials among the rows of the `names`, and adds an empty row for each.
void markDenials(std::vector<MadeUpRow>& names);

/// The rows, given or made up, that say just a denial.
class Denials {
 public:
  /// The last rows of `corpus` are `madeUp`. `labels` lists each row's.
  Denials(std::span<const MadeUpRow> madeUp, const Corpus& corpus, const IndexLists& labels);

  [[nodiscard]] std::span<const std::uint32_t> rows() const { return rows_; }
  /// A denial's label, which is then a fallback.
  [[nodiscard]] std::optional<std::uint32_t> label() const { return label_; }

  /// In each prior, makes their last pairs so large that the fit needs nothing else. Where a row of
  /// another label has that pair too, as in "not a complaint", the row is left out of the fit.
  void isolate(const FeatureMatrix& matrix, Targets& targets, Choices& choices) const;

 private:
  std::optional<std::uint32_t> label_;
  std::vector<std::uint32_t> rows_;
  /// The phrase that each row is left to, or 0.
  std::vector<std::uint32_t> pairs_;
};

}  // namespace textlogit
