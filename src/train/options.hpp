#pragma once

#include "include/textlogit.hpp"
#include "train/trainer.hpp"

namespace textlogit {

/// Refuses options that are out of range or clash, and fills in the rest. `options.base` is not
/// read, since JavaScript's base is no `Classifier`.
TrainingSettings settingsFrom(const TrainOptions& options, bool hasBase);

}  // namespace textlogit
