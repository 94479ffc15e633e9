#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include "learn/targets.hpp"

namespace textlogit {

inline std::span<double> spanOf(Eigen::VectorXd& vector) {
  return {vector.data(), static_cast<std::size_t>(vector.size())};
}

/// σ(z) = 1 / (1 + e⁻ᶻ), without overflow.
inline double sigmoid(double z) {
  const double small = std::exp(-std::abs(z));
  return (z >= 0 ? 1 : small) / (1 + small);
}

/// σ′(z) = σ(z)(1 − σ(z)), exact in both tails.
inline double sigmoidGradient(double z) { return sigmoid(z) * sigmoid(-z); }

/// Replaces z with eᶻ / Σ eᶻ, without overflow. Returns log Σ eᶻ.
double softmax(std::span<double> z);

/// −[y log p + (1 − y) log(1 − p)], where neither probability is taken below `epsilon`.
double crossEntropy(double y, double p, double epsilon);

/// Returns one row's cross-entropy, and replaces its logits with the gradient p − y.
/// `ones` lists the outputs whose target is 1.
double lossAndGradient(Link link, std::span<const std::uint32_t> ones, Eigen::VectorXd& logits);

}  // namespace textlogit
