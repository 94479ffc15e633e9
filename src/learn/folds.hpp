#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/lists.hpp"

namespace textlogit {

/// Gives each row a fold, so that each group lies in one fold, and every label and the rows as a
/// whole are spread as evenly as that allows. `groupOf` gives the first row of each row's group. A
/// group goes by its rarest label. No fold is empty unless the groups are fewer than the folds.
std::vector<std::uint32_t> stratifiedFolds(const IndexLists& labels,
                                           std::span<const std::uint32_t> groupOf,
                                           std::uint32_t folds, std::uint64_t seed);

}  // namespace textlogit
