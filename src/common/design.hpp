#pragma once

#include "common/lists.hpp"

namespace textlogit {

/// The design matrix, kept as X = direct + uses · bundles.
///
/// A bundle is a group of columns that always occur together, so that a row can name it in one
/// entry. Column 0 is the intercept: every row starts with it, at the same value.
struct Design {
  std::size_t columns = 1;
  SparseRows direct;
  SparseRows uses;
  SparseRows bundles;

  [[nodiscard]] std::size_t rows() const { return direct.size(); }

  /// Calls `visit(column, value)` over a row of X. A column that comes twice has the sum.
  template <class Visit>
  void forEach(std::size_t row, Visit visit) const {
    for (const Entry entry : direct[row]) visit(entry.index, entry.value);
    for (const Entry use : uses[row]) {
      for (const Entry part : bundles[use.index]) visit(part.index, use.value * part.value);
    }
  }

  /// A row's entries before its bundles are opened.
  [[nodiscard]] std::size_t lengthOf(std::size_t row) const {
    return direct[row].size() + uses[row].size();
  }
};

}  // namespace textlogit
