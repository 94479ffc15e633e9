#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include "common/lanes.hpp"
#include "learn/targets.hpp"

namespace textlogit {

/// σ(z) = 1 / (1 + e⁻ᶻ), without overflow.
inline double sigmoid(double z) {
  const double small = std::exp(-std::abs(z));
  return (z >= 0 ? 1 : small) / (1 + small);
}

/// σ′(z) = σ(z)(1 − σ(z)), exact in both tails.
inline double sigmoidGradient(double z) { return sigmoid(z) * sigmoid(-z); }

/// Writes p = eᶻ / Σ eᶻ, without overflow. `p` may be `z`.
void softmax(const double* z, std::size_t size, double* p);

/// −[y log p + (1 − y) log(1 − p)], where neither probability is taken below `epsilon`.
double crossEntropy(double y, double p, double epsilon);

/// Returns one row's cross-entropy, and replaces its logits with the gradient p − y.
/// `ones` lists the outputs whose target is 1.
double lossAndGradient(Link link, std::span<const std::uint32_t> ones, std::span<double> logits);

/// The same for a row of `targets`, with its outputs' weights but not its own.
double lossAndGradient(const Targets& targets, std::size_t row, std::span<double> logits);

/// Appends logits in single precision.
void appendLogits(const Eigen::VectorXd& logits, std::vector<float>& list);

/// What to add to the last lane of the logits, so that the places past `outputs` have no chance.
inline Lane absentLogits(Eigen::Index outputs) {
  return Lane{0, 1, 2, 3} > static_cast<float>((outputs - 1) % 4) ? splat(-1e9F) : Lane{};
}

/// In single precision, for the innermost loops: writes the probabilities, and returns the
/// cross-entropy plus the logits of the outputs whose target is 1. The two spans may be the same.
double logPartition(Link link, std::span<const Lane> logits, std::span<Lane> probabilities);

/// Replaces logits with their probabilities, which for a softmax are yet to be divided by their
/// sum.
void exponentiate(Link link, std::span<Lane> logits, float largest);

/// In single precision: writes a row's probabilities and returns its cross-entropy, with its
/// outputs' weights but not its own. The two spans must differ.
double rowLoss(const Targets& targets, std::size_t row, std::span<const Lane> logits,
               std::span<Lane> probabilities);

}  // namespace textlogit
