#pragma once

#include "features/feature_matrix.hpp"
#include "learn/solver.hpp"
#include "model/model.hpp"
#include "train/tuning.hpp"

namespace textlogit {

/// Everything that a finished fit leaves behind.
struct Fit {
  const Corpus& corpus;
  const FeatureMatrix& matrix;
  const Solver& solver;
  const Tuning& tuning;
  /// Null without one. Its words, labels and named features come first in the fit's own.
  const Model* base;
};

/// Turns a fit's columns into the terms and values of `model`, whose settings, labels and names
/// are set. Scales, the temperature, folded lexicons and the base all end up in the weights.
Steps collect(const Fit& fit, Parameters& model);

}  // namespace textlogit
