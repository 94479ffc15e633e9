#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "vectors/word_vectors.hpp"

namespace textlogit {

/// Multiplies vectors by a matrix of weights. It works in 16-bit integers, of which SIMD multiplies
/// twice as many as of floats, and adds them in pairs for nothing.
class Projection {
 public:
  /// `weights` is outputs × `kAxes`.
  explicit Projection(const Eigen::MatrixXd& weights);

  /// One number for each output, in whole lanes. Valid until the next call.
  std::span<const Lane> of(const Coordinates& vector);

 private:
  /// For four outputs in turn, the weights of two axes.
  using Pairs = std::int16_t __attribute__((vector_size(16)));

  /// For each two axes, all the lanes.
  std::vector<Pairs> weights_;
  float unit_;
  Lanes result_;
};

}  // namespace textlogit
