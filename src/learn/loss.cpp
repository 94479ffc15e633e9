#include "learn/loss.hpp"

#include <algorithm>

namespace textlogit {

double softmax(Eigen::Ref<Eigen::VectorXd> z) {
  const double largest = z.maxCoeff();
  double sum = 0;
  for (double& value : z) sum += value = std::exp(value - largest);
  z /= sum;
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
    loss += softmax(logits);
  } else {
    for (double& z : logits) {
      // log(1 + eᶻ) = max(z, 0) − log σ(|z|)
      const double larger = sigmoid(std::abs(z));
      loss += std::max(z, 0.0) - std::log(larger);
      z = z >= 0 ? larger : 1 - larger;
    }
  }
  for (const std::uint32_t output : ones) logits[output] -= 1;
  return loss;
}

}  // namespace textlogit
