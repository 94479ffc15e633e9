#pragma once

#include "features/feature_matrix.hpp"
#include "learn/solver.hpp"

namespace textlogit {

/// Adds `share` of the weights of Naive Bayes to those of `solver`, after Wang and Manning (2012).
/// A fit stops learning from a row once it is right; counting does not, so rare terms keep their
/// say. It does nothing unless `Recipe::blends`.
Steps blendNaiveBayes(const FeatureMatrix& matrix, double share, Solver& solver);

}  // namespace textlogit
