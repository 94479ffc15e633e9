#pragma once

#include "features/feature_matrix.hpp"
#include "train/recipe.hpp"

namespace textlogit {

/// How the last fit is to be made, and read.
struct Tuning {
  double inverseStrength = 1;
  /// What the base model's logits are multiplied by.
  double trust = 1;
  float margin = 0;
  /// The inverse of the temperature.
  double sharpness = 1;
  /// The probability from which a multi-label model gives a label.
  double threshold = 0.5;
  Eigen::MatrixXf warmStart;
  /// What is added to the bias; or empty.
  Eigen::VectorXd biasShift;
};

/// Chooses all of `tuning` by the calibrated loss on held-out rows. With too few rows to spare, it
/// leaves `tuning` as it is. `labels` lists each row's, and `targets.offsets` are the base's
/// logits.
Steps tune(const Recipe& recipe, FeatureMatrix& matrix, const IndexLists& labels,
           const Targets& targets, Tuning& tuning);

}  // namespace textlogit
