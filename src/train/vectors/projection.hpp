#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "common/lanes.hpp"
#include "common/lists.hpp"
#include "vectors/table_image.hpp"

namespace textlogit {

/// Multiplies vectors by a matrix of weights. It works in 16-bit integers, of which SIMD multiplies
/// twice as many as of floats, and adds them in pairs for nothing.
class Projection {
 public:
  /// `weights` is outputs × `kAxes`.
  explicit Projection(const Eigen::MatrixXd& weights);

  /// An entry for each output. Valid until the next call.
  std::span<const Entry> of(const std::int8_t* coordinates);

 private:
  /// For each two axes, the two weights of each output, in whole lanes.
  std::vector<Shorts> weights_;
  float unit_;
  Lanes result_;
  std::vector<Entry> row_;
};

}  // namespace textlogit
