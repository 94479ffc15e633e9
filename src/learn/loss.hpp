#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include "learn/targets.hpp"

namespace textlogit {

/// σ(z) = 1 / (1 + e⁻ᶻ), without overflow.
inline double sigmoid(double z) {
  const double small = std::exp(-std::abs(z));
  return (z >= 0 ? 1 : small) / (1 + small);
}

/// σ′(z) = σ(z)(1 − σ(z)), exact in both tails.
inline double sigmoidGradient(double z) { return sigmoid(z) * sigmoid(-z); }

/// Writes p = eᶻ / Σ eᶻ, without overflow, and returns the largest. `p` may be `z`.
double softmax(const double* z, std::size_t size, double* p);

/// −[y log p + (1 − y) log(1 − p)], where neither probability is taken below `epsilon`.
double crossEntropy(double y, double p, double epsilon);

/// Returns one row's cross-entropy, and replaces its logits with the gradient p − y.
/// `ones` lists the outputs whose target is 1.
double lossAndGradient(Link link, std::span<const std::uint32_t> ones, std::span<double> logits);

}  // namespace textlogit
