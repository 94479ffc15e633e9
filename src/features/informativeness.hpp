#pragma once

#include <span>
#include <vector>

#include "common/design.hpp"
#include "common/steps.hpp"

namespace textlogit {

/// What the rows of one fit say about a column.
struct ColumnEvidence {
  /// How many times it occurs.
  float count = 0;
  /// (√KL(p ‖ prior) + 0.05)^0.75 · √idf, where p is the column's distribution over the
  /// classes, smoothed by two pseudo-counts of the prior. After Wang and Manning (2012).
  /// Among many exclusive classes, KL says little but that a column is rare, and its power is 0.25.
  /// In long texts, the whole is raised to a power of up to 1.6.
  float informativeness = 0;
};

/// Counts the columns of `design` class by class, but for the dense ones; its values are not read.
/// `rowsOfClasses` lists the rows of each class, and last those of none. Copies add no evidence, so
/// the pseudo-counts are divided by the share of the rows that are distinct.
///
/// `naiveBayes`, if given, gets a list for each class: its columns' weights by multinomial Naive
/// Bayes, less what all classes share. That leaves 0 for a column that the class lacks.
Steps gatherEvidence(const Design& design,
                     std::span<const std::vector<std::uint32_t>> rowsOfClasses, bool areExclusive,
                     double distinctShare, std::vector<ColumnEvidence>& evidence,
                     SparseRows* naiveBayes = nullptr);

}  // namespace textlogit
