#pragma once

#include "features/feature_matrix.hpp"
#include "learn/solver.hpp"
#include "model/parameters.hpp"

namespace textlogit {

/// Throws DIVERGED for a weight that is larger, or no number.
void requireAtMost(double weight, double largest);

/// Turns the weights of a matrix's columns, times `sharpness`, into the bias, values and terms of
/// `model`, whose settings, labels and names are set. Scales and folded lexicons go into them.
Steps collect(const FeatureMatrix& matrix, const Solver& solver, double sharpness,
              Parameters& model);

}  // namespace textlogit
