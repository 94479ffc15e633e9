#include "learn/loss.hpp"

#include <algorithm>

#include "common/lanes.hpp"

namespace textlogit {
namespace {

/// The numbers from `at`, with one that has no chance in place of a missing second.
DoubleLane pairAt(const double* z, std::size_t at, std::size_t size) {
  return DoubleLane{z[at], at + 1 < size ? z[at + 1] : -HUGE_VAL};
}

void setPair(double* p, std::size_t at, std::size_t size, DoubleLane pair) {
  p[at] = pair[0];
  if (at + 1 < size) p[at + 1] = pair[1];
}

// Each of these replaces the logits with their probabilities.

/// log Σ eᶻ = max z − log max p
double softmaxPartition(std::span<double> z) {
  const double largest = *std::max_element(z.begin(), z.end());
  return largest - std::log(softmax(z.data(), z.size(), z.data()));
}

/// Σ log(1 + eᶻ) = Σ max(z, 0) + log Π (1 + e^−|z|)
double sigmoidPartition(std::span<double> z) {
  constexpr std::size_t kFactorsPerLog = 512;
  double total = 0;
  for (std::size_t i = 0; i < z.size();) {
    DoubleLane sum{};
    DoubleLane product{1, 1};
    for (const std::size_t end = std::min(z.size(), i + kFactorsPerLog); i < end; i += 2) {
      const DoubleLane pair = pairAt(z.data(), i, z.size());
      const DoubleLane small = expOfNegative(-larger(pair, -pair));
      sum += larger(pair, DoubleLane{});
      product *= 1 + small;
      setPair(z.data(), i, z.size(), (pair >= 0 ? DoubleLane{1, 1} : small) / (1 + small));
    }
    total += sum[0] + sum[1] + std::log(product[0] * product[1]);
  }
  return total;
}

}  // namespace

double softmax(const double* z, std::size_t size, double* p) {
  double largest = z[0];
  for (std::size_t i = 1; i < size; ++i) largest = larger(largest, z[i]);
  DoubleLane sums{};
  for (std::size_t i = 0; i < size; i += 2) {
    const DoubleLane powers = expOfNegative(pairAt(z, i, size) - largest);
    setPair(p, i, size, powers);
    sums += powers;
  }
  const double inverse = 1 / (sums[0] + sums[1]);
  for (std::size_t i = 0; i < size; ++i) p[i] *= inverse;
  return inverse;
}

double crossEntropy(double y, double p, double epsilon) {
  const auto surprise = [&](double share, double probability) {
    return share == 0 ? 0 : share * std::abs(std::log(std::max(probability, epsilon)));
  };
  return surprise(y, p) + surprise(1 - y, 1 - p);
}

double lossAndGradient(Link link, std::span<const std::uint32_t> ones, std::span<double> logits) {
  if (link == Link::kSigmoid) {
    // A target of 1 for z is a target of 0 for −z. That way no large terms have to cancel.
    for (const std::uint32_t output : ones) logits[output] = -logits[output];
    const double loss = sigmoidPartition(logits);
    for (const std::uint32_t output : ones) logits[output] = -logits[output];
    return loss;
  }
  double loss = 0;
  for (const std::uint32_t output : ones) loss -= logits[output];
  loss += softmaxPartition(logits);
  for (const std::uint32_t output : ones) logits[output] -= 1;
  return loss;
}

}  // namespace textlogit
