#pragma once

#include "common/design.hpp"
#include "common/steps.hpp"
#include "learn/targets.hpp"

namespace textlogit {

/// Computes loss = Σ sᵢ · crossEntropy(yᵢ, Wxᵢ) over all rows, and its gradient.
/// `weights` and `gradient` are outputs × columns. Each bundle is opened only twice.
Steps totalLoss(const Design& design, const Targets& targets, const Eigen::MatrixXd& weights,
                double& loss, Eigen::MatrixXd& gradient);

}  // namespace textlogit
