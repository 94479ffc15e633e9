#include "learn/calibration.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace textlogit {
namespace {

/// The loss at one sharpness, and its first two derivatives.
struct Curve {
  double loss = 0;
  double slope = 0;
  double curvature = 0;
};

Eigen::Map<const Eigen::ArrayXf> logitsOf(const HeldOut& heldOut, std::size_t i,
                                          Eigen::Index outputs) {
  return {heldOut.logits.data() + i * outputs, outputs};
}

Curve curveAt(float sharpness, const HeldOut& heldOut, const Targets& targets) {
  constexpr float kRange = 30;
  Curve curve;
  Eigen::ArrayXf z;
  Eigen::ArrayXf p;
  for (std::size_t i = 0; i < heldOut.rows.size(); ++i) {
    z = logitsOf(heldOut, i, targets.outputs);
    Curve own;
    if (targets.link == Link::kSoftmax) {
      z -= z.maxCoeff();
      p = (sharpness * z).max(-kRange).exp();
      const float sum = p.sum();
      const float mean = (p * z).sum() / sum;
      own = {std::log(sum), mean, (p * (z - mean).square()).sum() / sum};
    } else {
      p = 1 / (1 + (-sharpness * z.abs()).max(-kRange).exp());
      own = {(sharpness * z.max(0) - p.log()).sum(), (z.min(0) + p * z.abs()).sum(),
             (p * (1 - p) * z.square()).sum()};
    }
    double given = 0;
    for (const std::uint32_t output : targets.ones[heldOut.rows[i]]) given += z[output];
    const double weight = targets.weights[heldOut.rows[i]];
    curve.loss += weight * (own.loss - sharpness * given);
    curve.slope += weight * (own.slope - given);
    curve.curvature += weight * own.curvature;
  }
  return curve;
}

}  // namespace

Calibration calibrate(const HeldOut& heldOut, const Targets& targets) {
  // Newton's method on the loss plus kPrior · (a − 1 − log a), which is convex in the sharpness a.
  constexpr double kPrior = 2;
  Calibration result;
  for (int iteration = 0; iteration < 30; ++iteration) {
    const double a = result.sharpness;
    const Curve curve = curveAt(static_cast<float>(a), heldOut, targets);
    const double slope = curve.slope + kPrior * (1 - 1 / a);
    const double step = std::clamp(-slope / (curve.curvature + kPrior / (a * a)), -a / 3, a);
    result = {a + step, curve.loss + kPrior * (a - 1 - std::log(a)) + slope * step / 2};
    if (std::abs(step) < 0.03 * a) break;
  }
  return result;
}

double bestCutoff(const HeldOut& heldOut, const Targets& targets) {
  constexpr std::size_t kBins = 400;
  constexpr double kBinsPerUnit = 20;
  constexpr double kMiddle = kBins / 2.0;
  const auto binOf = [](float logit) {
    return static_cast<std::size_t>(std::clamp(kMiddle + logit * kBinsPerUnit, 0.0, kBins - 1.0));
  };
  std::array<double, kBins> all{};
  std::array<double, kBins> on{};
  double onInAll = 0;
  for (std::size_t i = 0; i < heldOut.rows.size(); ++i) {
    const auto logits = logitsOf(heldOut, i, targets.outputs);
    const double weight = targets.weights[heldOut.rows[i]];
    for (const float logit : logits) all.at(binOf(logit)) += weight;
    for (const std::uint32_t output : targets.ones[heldOut.rows[i]]) {
      on.at(binOf(logits[output])) += weight;
      onInAll += weight;
    }
  }

  // Where a range of cutoffs is equally good, its middle leaves the widest margin.
  double chosen = 0;
  double hits = 0;
  double bestF1 = 0;
  std::size_t highest = kBins / 2;
  std::size_t lowest = kBins / 2;
  for (std::size_t bin = kBins - 1; bin > 0; --bin) {
    chosen += all.at(bin);
    hits += on.at(bin);
    const double f1 = hits == 0 ? 0 : 2 * hits / (chosen + onInAll);
    if (f1 > bestF1) highest = bin;
    if (f1 >= bestF1 && f1 > 0) lowest = bin;
    bestF1 = std::max(bestF1, f1);
  }
  return (static_cast<double>(highest + lowest) / 2 - kMiddle) / kBinsPerUnit;
}

}  // namespace textlogit
