#pragma once

#include "learn/targets.hpp"

namespace textlogit {

/// The logits of rows that the model behind them never saw, outputs × rows.
struct HeldOut {
  std::vector<std::uint32_t> rows;
  std::vector<float> logits;
};

struct Calibration {
  /// What the logits are to be multiplied by: the inverse of the temperature.
  double sharpness = 1;
  /// The weighted sum of the rows' cross-entropies after that.
  double loss = 0;
};

/// Temperature scaling (Guo et al., 2017). A weak prior at 1 keeps a few rows, or rows that are
/// all right, from driving the temperature to an extreme. Weights should be 1 on average.
Calibration calibrate(const HeldOut& heldOut, const Targets& targets);

/// What to add to each sharpened logit, so that each output is predicted as much as it is weighted.
/// Weights alone do little for a rare class once its few training rows are fitted.
Eigen::VectorXd calibrateBias(const HeldOut& heldOut, const Targets& targets, double sharpness);

/// The logit from which sigmoid outputs should count as on, for the best micro-averaged F1.
double bestCutoff(const HeldOut& heldOut, const Targets& targets);

}  // namespace textlogit
