#pragma once

#include <span>

#include "common/lanes.hpp"
#include "learn/targets.hpp"

namespace textlogit {

/// What to add to the last lane of the logits, so that the places past `outputs` have no chance.
inline Lane absentLogits(Eigen::Index outputs) {
  return Lane{0, 1, 2, 3} > static_cast<float>((outputs - 1) % 4) ? splat(-1e9F) : Lane{};
}

/// The loss in single precision, for the innermost loops: writes the probabilities,
/// and returns the cross-entropy plus the logits of the outputs whose target is 1. The two spans
/// may be the same.
double logPartition(Link link, std::span<const Lane> logits, std::span<Lane> probabilities);

}  // namespace textlogit
