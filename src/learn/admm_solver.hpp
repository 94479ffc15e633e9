#pragma once

#include <memory>

#include "learn/solver.hpp"

namespace textlogit {

/// L1 and the elastic net on top of the dual solver, for more weights than OWL-QN can handle in
/// reasonable time. Zeros are exact, and the optimum is approximate. It takes no warm start, and
/// needs at least two outputs.
std::unique_ptr<Solver> makeAdmmSolver(const Design& design, const Targets& targets);

}  // namespace textlogit
