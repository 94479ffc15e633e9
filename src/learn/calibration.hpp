#pragma once

#include <span>
#include <vector>

#include "learn/targets.hpp"

namespace textlogit {

/// Rows that the model behind their logits never saw.
struct HeldOut {
  std::vector<std::uint32_t> rows;
  /// How much each says. A row that stands for itself alone has about 1.
  std::vector<float> weights;
  /// Outputs × rows.
  std::vector<float> logits;

  [[nodiscard]] std::span<const float> logitsOf(std::size_t i) const {
    const std::size_t outputs = logits.size() / rows.size();
    return std::span(logits).subspan(i * outputs, outputs);
  }
};

/// A term that calibration may add to the logits, times a coefficient that it finds.
struct Adjustment {
  /// Outputs × all rows; or one column that is the same for all.
  Eigen::MatrixXf values;
  /// Of the coefficient's normal prior.
  double precision = 1;
  double mean = 0;
};

/// The calibrated logits are sharpness · z + Σ coefficient · adjustment.
struct CalibrationForm {
  static constexpr std::size_t kMostAdjustments = 2;

  /// How firmly the sharpness a is held at 1: the prior's cost is this times (a − 1 − log a). It
  /// keeps a few rows, or rows that are all right, from driving the sharpness to an extreme.
  double sharpnessPrior = 2;
  std::vector<Adjustment> adjustments;
};

struct Calibration {
  /// The inverse of the temperature.
  double sharpness = 1;
  /// One for each adjustment.
  std::vector<double> coefficients;
  /// The weighted sum of the rows' cross-entropies, and the priors' cost.
  double loss = 0;
};

/// Temperature scaling (Guo et al., 2017), which adjustments extend to Platt's scaling and the
/// like.
Calibration calibrate(const HeldOut& heldOut, const Targets& targets,
                      const CalibrationForm& form = {});

}  // namespace textlogit
