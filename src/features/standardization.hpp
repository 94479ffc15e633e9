#pragma once

#include <vector>

#include "common/lists.hpp"

namespace textlogit {

struct ColumnShift {
  double centre = 0;
  double scale = 1;
};

using Standardization = std::vector<ColumnShift>;

/// Rewrites columns 1 to `end` − 1 as (x − centre) · scale, so that together they have a mean
/// squared length of 1. Only a column that every row has may be centred, which keeps rows sparse.
/// Each column gets the same typical size, but those below `vectorEnd` keep their proportions.
Standardization standardize(SparseRows& rows, std::uint32_t end, std::uint32_t vectorEnd,
                            bool mayCentre);

}  // namespace textlogit
