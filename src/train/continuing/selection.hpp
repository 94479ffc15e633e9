#pragma once

#include "train/tuning.hpp"

namespace textlogit {

/// New rows are seldom a fair sample: they are picked by their label, or because the base got them
/// wrong. Either would look like a fault of the base, whose logits are the offsets of `targets`. So
/// this has tuning allow for both before it compares fits, and keep next to nothing of either.
void allowForSelection(const Targets& targets, Choices& choices);

}  // namespace textlogit
