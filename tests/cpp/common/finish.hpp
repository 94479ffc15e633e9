#pragma once

#include "common/steps.hpp"

namespace textlogit {

/// Runs a job to its end.
inline void finish(Steps steps) {
  while (steps.next()) {
  }
}

}  // namespace textlogit
