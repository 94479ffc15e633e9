#pragma once

#include <span>
#include <vector>

#include "common/lists.hpp"

namespace textlogit {

/// For each of a base's outputs, the chance that its logit has to do with the first `rows` rows'
/// labels, which are of another kind. `logits` is outputs × rows.
std::vector<float> relevanceOf(std::span<const float> logits, std::size_t outputs,
                               const IndexLists& labels, std::size_t rows);

}  // namespace textlogit
