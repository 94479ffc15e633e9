#pragma once

#include <memory>

#include "learn/solver.hpp"

namespace textlogit {

/// L-BFGS, or OWL-QN where there is an L1 penalty. It takes columns of any scale, and leaves the
/// intercept unpenalised unless there are offsets. `start` is a `state()`, or empty.
std::unique_ptr<Solver> makeQuasiNewton(const Design& design, const Targets& targets,
                                        const Eigen::MatrixXf& start = {});

}  // namespace textlogit
