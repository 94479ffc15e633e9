#pragma once

// New rows are seldom a fair sample: they are picked by their label, or because the base got them
// wrong. Either would look like a fault of the base, whose logits are the offsets of `targets`.

#include "train/tuning.hpp"

namespace textlogit {

/// Lightens the few rows on which the base is absurdly wrong, as a wild value of a feature makes
/// it. Their loss would outweigh all the others'.
void discountOutliers(Targets& targets);

/// The first `rows` are new to `base`, and so can judge its temperature. This adds them to its
/// `record`. Rows that are all mistakes leave the sharpness as it is.
void recalibrate(const Targets& targets, std::size_t rows, const Header& base, TrackRecord& record);

/// Has tuning allow for both kinds of picking before it compares fits, and keep next to nothing of
/// either.
void allowForSelection(const Targets& targets, Choices& choices);

}  // namespace textlogit
