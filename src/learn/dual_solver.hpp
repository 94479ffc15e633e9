#pragma once

#include <memory>

#include "learn/solver.hpp"

namespace textlogit {

/// Stochastic dual coordinate ascent, for an L2 penalty and rows of about unit length.
/// The intercept is penalised like any other column. `start` is a `state()`, or empty.
std::unique_ptr<Solver> makeDualSolver(const Design& design, const Targets& targets,
                                       Eigen::MatrixXf start = {});

}  // namespace textlogit
