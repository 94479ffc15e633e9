#include "learn/loss.hpp"

#include <algorithm>

#include "common/lanes.hpp"

namespace textlogit {

double softmax(std::span<double> z) {
  double largest = z[0];
  for (const double value : z) largest = larger(largest, value);
  DoubleLane sums{};
  for (std::size_t i = 0; i < z.size(); i += 2) {
    const bool isPair = i + 1 < z.size();
    const DoubleLane powers =
        expOfNegative(DoubleLane{z[i], isPair ? z[i + 1] : -HUGE_VAL} - largest);
    z[i] = powers[0];
    if (isPair) z[i + 1] = powers[1];
    sums += powers;
  }
  const double sum = sums[0] + sums[1];
  const double inverse = 1 / sum;
  for (double& value : z) value *= inverse;
  return largest + std::log(sum);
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
    loss += softmax(spanOf(logits));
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
