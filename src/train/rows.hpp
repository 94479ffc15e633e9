#pragma once

#include <cstdint>
#include <vector>

#include "common/lists.hpp"
#include "common/steps.hpp"

namespace textlogit {

/// What training knows of its rows besides their features.
struct Rows {
  IndexLists labels;
  /// As given, and all positive.
  std::vector<double> weights;
  /// For each row, the first of its copies.
  std::vector<std::uint32_t> originalOf;
  /// For each row, the first of those that must share its fold: its group's, and its copies.
  std::vector<std::uint32_t> groupOf;

  [[nodiscard]] std::size_t size() const { return labels.size(); }

  /// The rows that are no copy of an earlier one, as a share of all.
  [[nodiscard]] double distinctShare() const {
    std::size_t distinct = 0;
    for (std::uint32_t row = 0; row < size(); ++row) distinct += originalOf[row] == row ? 1 : 0;
    return shareOf(distinct, size());
  }
};

}  // namespace textlogit
