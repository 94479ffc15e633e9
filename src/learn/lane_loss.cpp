#include "learn/lane_loss.hpp"

#include <cmath>

namespace textlogit {
namespace {

/// log Σ eᶻ
double softmaxPartition(std::span<const Lane> z, std::span<Lane> p) {
  Lane largest = z[0];
  for (const Lane lane : z) largest = larger(largest, lane);
  const float shift = largestOf(largest);
  Lane sums{};
  for (std::size_t i = 0; i < z.size(); ++i) sums += p[i] = expOfNegative(z[i] - shift);
  const float sum = sumOf(sums);
  for (Lane& lane : p) lane *= 1 / sum;
  return shift + std::log(double{sum});
}

/// Σ log(1 + eᶻ) = Σ max(z, 0) + log Π (1 + e^−|z|)
double sigmoidPartition(std::span<const Lane> z, std::span<Lane> p) {
  constexpr std::size_t kFactorsPerLog = 64;
  double total = 0;
  for (std::size_t i = 0; i < z.size();) {
    Lane sum{};
    Lane product = splat(1);
    for (const std::size_t end = std::min(z.size(), i + kFactorsPerLog); i < end; ++i) {
      const Lane small = expOfNegative(-sizeOf(z[i]));
      sum += larger(z[i], Lane{});
      p[i] = (z[i] >= 0 ? splat(1) : small) / (1 + small);
      product *= 1 + small;
    }
    total += sumOf(sum) + std::log(double{product[0]} * product[1] * product[2] * product[3]);
  }
  return total;
}

}  // namespace

double logPartition(Link link, std::span<const Lane> logits, std::span<Lane> probabilities) {
  return link == Link::kSoftmax ? softmaxPartition(logits, probabilities)
                                : sigmoidPartition(logits, probabilities);
}

}  // namespace textlogit
