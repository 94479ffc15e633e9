#pragma once

#include <span>
#include <vector>

#include "learn/bend.hpp"
#include "learn/calibration.hpp"

namespace textlogit {

/// A map of all sigmoid outputs' logits alike: bend(sharpness · z + shift).
struct TagCalibration {
  double sharpness = 1;
  double shift = 0;
  Bend bend;
  /// The mapped logit from which an output should count as on.
  double cutoff = 0;
};

/// Finds the map that calibrates the outputs, and above all each row's highest; and the cutoff with
/// the best micro-averaged F1. The cutoff is 0 unless the outputs that it picks are on clearly more
/// often than their `shares` of all rows would have them.
TagCalibration calibrateTags(const HeldOut& heldOut, const Targets& targets,
                             std::span<const double> shares);

}  // namespace textlogit
