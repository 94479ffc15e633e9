#pragma once

#include "wasm/boundary.hpp"

namespace textlogit {

/// Copies the `Settings` of js/src/train/options.ts, whose types have been checked there.
TrainOptions optionsFrom(const val& given);

}  // namespace textlogit
