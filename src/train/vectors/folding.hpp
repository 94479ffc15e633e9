#pragma once

#include "common/steps.hpp"
#include "features/feature_matrix.hpp"
#include "learn/solver.hpp"
#include "model/parameters.hpp"
#include "train/vectors/row_vectors.hpp"

namespace textlogit {

/// Gives `model` a row for each term of the word vectors: its vector times the weights of the axes,
/// times `sharpness`. The model then needs no table. Its `vectorStep` is set so that the rows take
/// some 150 KB with a few labels, and 500 KB with many; half that for a table other than English.
Steps foldVectors(const RowVectors& rows, const FeatureMatrix& matrix, const Solver& solver,
                  double sharpness, Parameters& model);

}  // namespace textlogit
