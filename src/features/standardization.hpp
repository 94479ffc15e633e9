#pragma once

#include <vector>

#include "common/lists.hpp"

namespace textlogit {

/// For each column below `end`, the factor that gives it the same typical size as the others, and
/// gives columns 1 to `end` − 1 together a mean squared length of 1. The columns below `vectorEnd`
/// are one vector, and keep their proportions as far as those of an embedding might go.
std::vector<double> standardScales(const SparseRows& rows, std::uint32_t end,
                                   std::uint32_t vectorEnd);

}  // namespace textlogit
