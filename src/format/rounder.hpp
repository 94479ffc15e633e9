#pragma once

#include <span>
#include <vector>

#include "model/parameters.hpp"

namespace textlogit {

/// What a row must be worth, in squared steps, to pay for its term's name. A bit of the file buys
/// about an eighth of a squared step of error. More gives a smaller file for a larger error.
constexpr double kNameCost = 3;

/// The multiple of `step` nearest to `weight`, of those that a file can hold. Only absurd weights
/// meet that bound.
double nearestMultiple(double weight, double step, double largestWeight);

/// Rounds rows of weights to multiples of their steps, one at a time.
class Rounder {
 public:
  Rounder(Eigen::Index outputs, float step);

  /// The rounded row; empty if it is worth less than `least`. Valid until the next call.
  std::span<const Entry> round(std::span<const Entry> row, Level level, double least = kNameCost);

 private:
  float step_;
  /// A weight of fewer steps is dropped.
  double leastMultiple_;
  std::vector<Entry> rounded_;
};

}  // namespace textlogit
