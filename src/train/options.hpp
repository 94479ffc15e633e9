#pragma once

#include "include/textlogit.hpp"
#include "train/trainer.hpp"

namespace textlogit {

/// Refuses options that are out of range or clash, and fills in the rest. `options.base` and
/// `options.vectors` are not read, since JavaScript holds those in other forms.
TrainingSettings settingsFrom(const TrainOptions& options, bool hasBase, bool hasVectors);

}  // namespace textlogit
