#pragma once

#include <cstdint>
#include <vector>

#include "common/lists.hpp"

namespace textlogit {

/// Gives each row a fold, so that every label is spread evenly and the folds' sizes differ by at
/// most one. A row with several labels goes by its rarest.
std::vector<std::uint32_t> stratifiedFolds(const IndexLists& labels, std::uint32_t folds,
                                           std::uint64_t seed);

}  // namespace textlogit
