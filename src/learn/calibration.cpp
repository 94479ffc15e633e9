#include "learn/calibration.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "learn/lane_loss.hpp"
#include "learn/loss.hpp"

namespace textlogit {
namespace {

/// The loss at one sharpness, and its first two derivatives.
struct Curve {
  double loss = 0;
  double slope = 0;
  double curvature = 0;
};

std::span<const float> logitsOf(const HeldOut& heldOut, std::size_t i, std::size_t outputs) {
  return std::span(heldOut.logits).subspan(i * outputs, outputs);
}

Curve curveAt(float sharpness, const HeldOut& heldOut, const Targets& targets) {
  const bool isSoftmax = targets.link == Link::kSoftmax;
  Curve curve;
  Lanes z(lanesFor(targets.outputs));
  Lanes p(z.size());
  for (std::size_t i = 0; i < heldOut.rows.size(); ++i) {
    z.back() = absentLogits(targets.outputs);
    float* next = floatsOf(z);
    for (const float logit : logitsOf(heldOut, i, targets.outputs)) *next++ = sharpness * logit;
    const double partition = logPartition(targets.link, z, p);

    // The partition's derivatives are the mean and the variance of the logit of the outcome.
    Lane sums{};
    for (std::size_t k = 0; k < z.size(); ++k) sums += p[k] * z[k];
    const float mean = sumOf(sums);
    Lane variance{};
    for (std::size_t k = 0; k < z.size(); ++k) {
      variance += p[k] * (isSoftmax ? (z[k] - mean) * (z[k] - mean) : (1 - p[k]) * z[k] * z[k]);
    }
    double given = 0;
    for (const std::uint32_t output : targets.ones[heldOut.rows[i]]) given += floatsOf(z)[output];
    const double weight = targets.weights[heldOut.rows[i]];
    curve.loss += weight * (partition - given);
    curve.slope += weight * (mean - given) / sharpness;
    curve.curvature += weight * sumOf(variance) / (sharpness * sharpness);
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

Eigen::VectorXd calibrateBias(const HeldOut& heldOut, const Targets& targets, double sharpness) {
  // Damped Newton steps, each output by itself, on the loss plus ½‖bias‖².
  Eigen::VectorXd bias = Eigen::VectorXd::Zero(targets.outputs);
  std::vector<double> residual(targets.outputs);
  for (int iteration = 0; iteration < 20; ++iteration) {
    Eigen::VectorXd slopes = bias;
    Eigen::VectorXd curvatures = Eigen::VectorXd::Ones(targets.outputs);
    for (std::size_t i = 0; i < heldOut.rows.size(); ++i) {
      const auto logits = logitsOf(heldOut, i, targets.outputs);
      const double weight = targets.weights[heldOut.rows[i]];
      for (Eigen::Index k = 0; k < bias.size(); ++k) residual[k] = sharpness * logits[k] + bias[k];
      lossAndGradient(targets.link, targets.ones[heldOut.rows[i]], residual);
      for (Eigen::Index k = 0; k < bias.size(); ++k) {
        slopes[k] += weight * residual[k];
        curvatures[k] += weight * std::abs(residual[k]) * (1 - std::abs(residual[k]));
      }
    }
    for (Eigen::Index k = 0; k < bias.size(); ++k) {
      bias[k] -= std::clamp(slopes[k] / curvatures[k] / 2, -1.0, 1.0);
    }
  }
  return bias;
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
