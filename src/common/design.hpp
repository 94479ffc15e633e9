#pragma once

#include "common/lanes.hpp"
#include "common/lists.hpp"

namespace textlogit {

/// A row's values in consecutive columns.
struct DenseRun {
  std::uint32_t first = 0;
  std::span<const Lane> lanes;

  [[nodiscard]] std::size_t size() const { return 4 * lanes.size(); }
  [[nodiscard]] std::span<const float> values() const { return {floatsOf(lanes.data()), size()}; }
};

/// Consecutive columns in which every row has values, `width` lanes of them.
struct DenseBlock {
  std::uint32_t first = 0;
  std::size_t width = 0;
  Lanes lanes;

  DenseRun operator[](std::size_t row) const {
    return {first, {lanes.data() + row * width, width}};
  }
  std::span<Lane> lanesOf(std::size_t row) { return {lanes.data() + row * width, width}; }
};

/// The design matrix, kept as X = direct + dense + uses · bundles.
///
/// A bundle is a group of columns that always occur together, so that a row can name it in one
/// entry. Column 0 is the intercept: every row starts with it, at the same value.
struct Design {
  std::size_t columns = 1;
  SparseRows direct;
  DenseBlock dense;
  SparseRows uses;
  SparseRows bundles;

  [[nodiscard]] std::size_t rows() const { return direct.size(); }

  /// Calls `visit(column, value)` over a row of X. A column that comes twice has the sum.
  template <class Visit>
  void forEach(std::size_t row, Visit visit) const {
    for (const Entry entry : direct[row]) visit(entry.index, entry.value);
    const DenseRun run = dense[row];
    std::uint32_t column = run.first;
    for (const float value : run.values()) visit(column++, value);
    for (const Entry use : uses[row]) {
      for (const Entry part : bundles[use.index]) visit(part.index, use.value * part.value);
    }
  }

  /// A row's entries before its bundles are opened.
  [[nodiscard]] std::size_t lengthOf(std::size_t row) const {
    return direct[row].size() + dense[row].size() + uses[row].size();
  }
};

}  // namespace textlogit
