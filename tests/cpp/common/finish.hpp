#pragma once

#include "common/steps.hpp"

namespace textlogit {

/// Runs a job to its end.
inline void finish(Steps steps) { steps.finish(); }

}  // namespace textlogit
