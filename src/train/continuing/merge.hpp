#pragma once

#include <Eigen/Core>

#include "common/steps.hpp"
#include "model/model.hpp"

namespace textlogit {

/// A linear map from a base's logits to those of another model.
struct OutputMap {
  /// For each of the base's outputs: the outputs that it adds to, and by what factor.
  SparseRows factors;
  Eigen::VectorXd shift;
  /// What multiplies all of that.
  float gain = 1;
};

/// Adds the mapped logits of `base` to those of `model`, which reads text as it does and has its
/// named features first. Values of `model` past its named features are dropped. Beside the
/// rows of `model`, the base counts for `oldRows`.
Steps addBase(const Model& base, const OutputMap& map, double oldRows, Parameters& model);

}  // namespace textlogit
