#include "learn/loss.hpp"

#include <algorithm>

namespace textlogit {
namespace {

// The loss is written once, over SIMD vectors of either precision. These two give it its vectors.

/// Doubles, two at a time. One that has no chance stands in for a missing second.
struct Doubles {
  const double* in;
  double* out;
  std::size_t count;

  [[nodiscard]] std::size_t size() const { return (count + 1) / 2; }
  [[nodiscard]] DoubleLane logits(std::size_t i) const { return pair(in, i, -HUGE_VAL); }
  [[nodiscard]] DoubleLane result(std::size_t i) const { return pair(out, i, 0); }
  void setResult(std::size_t i, DoubleLane lane) const {
    if (i < count / 2) [[likely]] {
      storeVector(out + 2 * i, lane);
    } else {
      out[2 * i] = lane[0];
    }
  }
  [[nodiscard]] DoubleLane pair(const double* numbers, std::size_t i, double absent) const {
    if (i < count / 2) [[likely]] {
      return loadVector<DoubleLane>(numbers + 2 * i);
    }
    return DoubleLane{numbers[2 * i], absent};
  }
};

struct Floats {
  const Lane* in;
  Lane* out;
  std::size_t count;

  [[nodiscard]] std::size_t size() const { return count; }
  [[nodiscard]] Lane logits(std::size_t i) const { return in[i]; }
  [[nodiscard]] Lane result(std::size_t i) const { return out[i]; }
  void setResult(std::size_t i, Lane lane) const { out[i] = lane; }
};

/// Writes exp(z − shift), and returns the sum.
template <class Numbers, class Real>
[[gnu::always_inline]] inline Real writePowers(Numbers z, Real shift) {
  decltype(z.logits(0)) sums{};
  for (std::size_t i = 0; i < z.size(); ++i) {
    const auto powers = expOfNegative(z.logits(i) - shift);
    z.setResult(i, powers);
    sums += powers;
  }
  return sumOf(sums);
}

/// Writes p = eᶻ / Σ eᶻ, and returns max z and Σ exp(z − max z).
template <class Numbers>
[[gnu::always_inline]] inline auto writeSoftmax(Numbers z) {
  auto largest = z.logits(0);
  for (std::size_t i = 1; i < z.size(); ++i) largest = larger(largest, z.logits(i));
  const auto shift = largestOf(largest);
  const auto sum = writePowers(z, shift);
  for (std::size_t i = 0; i < z.size(); ++i) z.setResult(i, z.result(i) * (1 / sum));
  return std::pair<double, double>(shift, sum);
}

/// Writes the sigmoids, and returns Σ log(1 + eᶻ) = Σ max(z, 0) + log Π (1 + e^−|z|).
template <class Numbers>
[[gnu::always_inline]] inline double sigmoidPartition(Numbers z) {
  using Vector = decltype(z.logits(0));
  // No factor exceeds 2, so a float holds the product.
  constexpr std::size_t kFactorsPerLog = 64;
  double total = 0;
  for (std::size_t i = 0; i < z.size();) {
    Vector sum{};
    Vector product = Vector{} + 1;
    for (const std::size_t end = std::min(z.size(), i + kFactorsPerLog); i < end; ++i) {
      const Vector logits = z.logits(i);
      const Vector small = expOfNegative(-absOf(logits));
      sum += larger(logits, Vector{});
      product *= 1 + small;
      z.setResult(i, (logits >= 0 ? Vector{} + 1 : small) / (1 + small));
    }
    total += sumOf(sum) + std::log(productOf(product));
  }
  return total;
}

}  // namespace

void softmax(const double* z, std::size_t size, double* p) { writeSoftmax(Doubles{z, p, size}); }

double crossEntropy(double y, double p, double epsilon) {
  const auto surprise = [&](double share, double probability) {
    return share == 0 ? 0 : share * std::abs(std::log(std::max(probability, epsilon)));
  };
  return surprise(y, p) + surprise(1 - y, 1 - p);
}

double lossAndGradient(Link link, std::span<const std::uint32_t> ones, std::span<double> logits) {
  const Doubles z{logits.data(), logits.data(), logits.size()};
  if (link == Link::kSigmoid) {
    // A target of 1 for z is a target of 0 for −z. That way no large terms have to cancel.
    for (const std::uint32_t output : ones) logits[output] = -logits[output];
    const double loss = sigmoidPartition(z);
    for (const std::uint32_t output : ones) logits[output] = -logits[output];
    return loss;
  }
  double loss = 0;
  for (const std::uint32_t output : ones) loss -= logits[output];
  const auto [shift, sum] = writeSoftmax(z);
  for (const std::uint32_t output : ones) logits[output] -= 1;
  return loss + shift + std::log(sum);
}

double lossAndGradient(const Targets& targets, std::size_t row, std::span<double> logits) {
  if (!targets.weighsOutputs()) return lossAndGradient(targets.link, targets.ones[row], logits);
  constexpr std::uint32_t kOnly = 0;
  const auto ones = targets.ones[row];
  double loss = 0;
  for (std::uint32_t k = 0; k < logits.size(); ++k) {
    const bool isOn = std::find(ones.begin(), ones.end(), k) != ones.end();
    const double weight = (isOn ? targets.onWeights : targets.offWeights)[k];
    loss +=
        weight * lossAndGradient(Link::kSigmoid, {&kOnly, isOn ? 1U : 0U}, logits.subspan(k, 1));
    logits[k] *= weight;
  }
  return loss;
}

void appendLogits(const Eigen::VectorXd& logits, std::vector<float>& list) {
  list.resize(list.size() + logits.size());
  std::copy_n(logits.data(), logits.size(), list.end() - logits.size());
}

void exponentiate(Link link, std::span<Lane> logits, float largest) {
  const Floats z{logits.data(), logits.data(), logits.size()};
  if (link == Link::kSigmoid) {
    sigmoidPartition(z);
  } else {
    writePowers(z, largest);
  }
}

double logPartition(Link link, std::span<const Lane> logits, std::span<Lane> probabilities) {
  const Floats z{logits.data(), probabilities.data(), logits.size()};
  if (link == Link::kSigmoid) return sigmoidPartition(z);
  const auto [shift, sum] = writeSoftmax(z);
  return shift + std::log(sum);
}

double rowLoss(const Targets& targets, std::size_t row, std::span<const Lane> logits,
               std::span<Lane> probabilities) {
  const float* z = floatsOf(logits.data());
  double loss = logPartition(targets.link, logits, probabilities);
  if (targets.weighsOutputs()) [[unlikely]] {
    std::vector<double> exact(z, z + targets.outputs);
    return lossAndGradient(targets, row, exact);
  }
  for (const std::uint32_t output : targets.ones[row]) loss -= z[output];
  return loss;
}

}  // namespace textlogit
