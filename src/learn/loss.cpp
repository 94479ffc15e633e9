#include "learn/loss.hpp"

#include <algorithm>

#include "common/lanes.hpp"

namespace textlogit {

double softmax(const double* z, std::size_t size, double* p) {
  double largest = z[0];
  for (std::size_t i = 1; i < size; ++i) largest = larger(largest, z[i]);
  DoubleLane sums{};
  for (std::size_t i = 0; i < size; i += 2) {
    const bool isPair = i + 1 < size;
    const DoubleLane powers =
        expOfNegative(DoubleLane{z[i], isPair ? z[i + 1] : -HUGE_VAL} - largest);
    p[i] = powers[0];
    if (isPair) p[i + 1] = powers[1];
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

double lossAndGradient(Link link, std::span<const std::uint32_t> ones, Eigen::VectorXd& logits) {
  double loss = 0;
  for (const std::uint32_t output : ones) loss -= logits[output];
  if (link == Link::kSoftmax) {
    // log Σ eᶻ = max z − log max p
    loss += logits.maxCoeff();
    loss -= std::log(softmax(logits.data(), logits.size(), logits.data()));
  } else {
    for (double& z : logits) {
      // log(1 + eᶻ) = max(z, 0) − log σ(|z|)
      const double likelier = sigmoid(std::abs(z));
      loss += std::max(z, 0.0) - std::log(likelier);
      z = z >= 0 ? likelier : 1 - likelier;
    }
  }
  for (const std::uint32_t output : ones) logits[output] -= 1;
  return loss;
}

}  // namespace textlogit
