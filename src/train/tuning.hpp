#pragma once

#include "features/feature_matrix.hpp"
#include "learn/bend.hpp"
#include "learn/calibration.hpp"
#include "train/recipe.hpp"
#include "train/rows.hpp"

namespace textlogit {

/// What is believed before the rows are seen. Tuning chooses among such beliefs.
struct Prior {
  /// The values of C to try, rising.
  std::vector<double> inverseStrengths;
  float margin = 0;
  /// What the targets' offsets are multiplied by.
  float trust = 1;
  /// For `FeatureMatrix::fill`.
  std::vector<float> scales = {};
  /// How much lower the summed loss must be for this prior to be chosen.
  double cost = 0;
};

/// What tuning may choose.
struct Choices {
  /// Where nothing is tuned, these three go with the first prior.
  double untunedInverseStrength = 1;
  float untunedMargin = 0;
  double untunedSharpness = 1;
  /// Each further from the first than the one before.
  std::vector<Prior> priors;
  /// Whether each prior carries on the path of the one before, and so ends with it.
  bool isOnePath = false;
  /// Of the fits that are judged.
  Precision precision = Precision::kRough;
  CalibrationForm calibration;
  /// For each adjustment, the share of it that goes into the bias. The rest only keeps it from
  /// swaying the other choices. One that differs from row to row has 0.
  std::vector<double> keptShares;
  /// Whether to choose a bend and a cutoff.
  bool tunesTags = false;
};

/// The choices for a model that starts from nothing.
Choices usualChoices(const Recipe& recipe, const Targets& targets);

/// How the last fit is to be made, and read.
struct Tuning {
  double inverseStrength = 1;
  /// A place in `Choices::priors`.
  std::size_t prior = 0;
  float margin = 0;
  /// The share of Naive Bayes that is added to the fit.
  double blend = 0;
  /// The inverse of the temperature.
  double sharpness = 1;
  /// What is added to the bias after that.
  Eigen::VectorXd biasShift;
  Bend bend;
  /// The bent logit from which a multi-label model gives a label.
  double cutoff = 0;
  Eigen::MatrixXf warmStart;
};

/// Chooses all of `tuning` by the calibrated loss on held-out rows. Where there are too few rows to
/// spare, or the recipe is not tuned, it gives fixed values.
Steps tune(const Recipe& recipe, const Choices& choices, FeatureMatrix& matrix, const Rows& rows,
           const Targets& targets, Tuning& tuning);

}  // namespace textlogit
