#pragma once

#include <memory>
#include <span>

#include "features/feature_matrix.hpp"
#include "learn/moments.hpp"
#include "learn/solver.hpp"

namespace textlogit {

/// Replaces `solver`, which has finished, with one that gives each text its own labels once `shift`
/// is added to the logits. It changes the terms that other texts are least likely to have, as told
/// by the matrix's `moments` and the base's `sumsOfSquares`. Copies whose labels disagree are left
/// as they were fitted. `swayOfFeatures` has the most that each row's features add to a logit of
/// the base, or take from one.
Steps correctMistakes(const FeatureMatrix& matrix, std::span<const Moments> moments,
                      std::span<const float> sumsOfSquares, std::span<const float> swayOfFeatures,
                      const Targets& targets, const Eigen::VectorXd& shift,
                      std::unique_ptr<Solver>& solver);

}  // namespace textlogit
