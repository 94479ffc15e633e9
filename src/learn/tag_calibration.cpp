#include "learn/tag_calibration.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace textlogit {
namespace {

constexpr std::size_t kBins = 600;
constexpr double kBinsPerUnit = 20;
constexpr double kMiddle = kBins / 2.0;

/// What a row's highest output counts beyond the others, since it is the one that people see. More
/// leaves the second and third overconfident.
constexpr double kHighestWeight = 12;
/// How much lower the loss must be with a bend. Less lets chance give one to a few hundred rows.
constexpr double kLeastGain = 10;

double logitAt(double bin) { return (bin - kMiddle) / kBinsPerUnit; }

/// Weighted sums over the outputs whose logits are about the same.
struct Bin {
  double all = 0, on = 0;
  /// What `on` would be by chance.
  double chance = 0;
  /// Over the outputs that are their row's highest.
  double allHighest = 0, onHighest = 0;
};

std::vector<Bin> countLogits(const HeldOut& heldOut, const Targets& targets,
                             std::span<const double> shares) {
  std::vector<Bin> bins(kBins);
  const auto binOf = [&](float logit) -> Bin& {
    return bins[static_cast<std::size_t>(
        std::clamp(kMiddle + logit * kBinsPerUnit, 0.0, kBins - 1.0))];
  };
  for (std::size_t i = 0; i < heldOut.rows.size(); ++i) {
    const auto logits = heldOut.logitsOf(i);
    const double weight = heldOut.weights[i];
    std::size_t highest = 0;
    for (std::size_t k = 0; k < logits.size(); ++k) {
      Bin& bin = binOf(logits[k]);
      bin.all += weight;
      bin.chance += weight * shares[k];
      if (logits[k] > logits[highest]) highest = k;
    }
    binOf(logits[highest]).allHighest += weight;
    for (const std::uint32_t k : targets.ones[heldOut.rows[i]]) {
      binOf(logits[k]).on += weight;
      if (k == highest) binOf(logits[k]).onHighest += weight;
    }
  }
  return bins;
}

/// Calibrates the bins as rows of one output, with a hinge at each knee in turn.
TagCalibration findBend(std::span<const Bin> bins) {
  HeldOut points;
  Targets targets;
  for (std::size_t i = 0; i < 2 * kBins; ++i) {
    const Bin& bin = bins[i / 2];
    const bool isOn = i % 2 == 1;
    const double on = bin.on + kHighestWeight * bin.onHighest;
    points.rows.push_back(static_cast<std::uint32_t>(i));
    points.weights.push_back(
        static_cast<float>(isOn ? on : bin.all + kHighestWeight * bin.allHighest - on));
    points.logits.push_back(static_cast<float>(logitAt(static_cast<double>(i >> 1) + 0.5)));
    if (isOn) targets.ones.items.push_back(0);
    targets.ones.endList();
  }

  CalibrationForm form{.adjustments = {{Eigen::MatrixXf::Ones(1, 1)}}};
  double leastLoss = calibrate(points, targets, form).loss - kLeastGain;
  form.adjustments.push_back({Eigen::MatrixXf(1, 2 * kBins)});
  TagCalibration best;
  for (int knee = -3; knee <= 1; ++knee) {
    for (Eigen::Index i = 0; i < std::ssize(points.logits); ++i) {
      form.adjustments[1].values(i) = std::max(points.logits[i] - static_cast<float>(knee), 0.0F);
    }
    const auto [sharpness, coefficients, loss] = calibrate(points, targets, form);
    const double slope = 1 + coefficients[1] / sharpness;
    if (loss >= leastLoss || slope >= 1 || slope < Bend::kLeastSlope) continue;
    leastLoss = loss;
    best = {sharpness,
            coefficients[0],
            {static_cast<float>(sharpness * knee + coefficients[0]), static_cast<float>(slope)}};
  }
  return best;
}

/// Where a range of cutoffs is equally good, its middle leaves the widest margin.
std::optional<double> findCutoff(std::span<const Bin> bins) {
  // In standard deviations. Many cutoffs are tried, so two would often be passed by luck.
  constexpr double kClearExcess = 3.5;
  double allOn = 0;
  for (const Bin& bin : bins) allOn += bin.on;
  Bin above;
  double bestF1 = 0;
  std::size_t highest = 0;
  std::size_t lowest = 0;
  for (std::size_t i = kBins - 1; i > 0; --i) {
    above = {above.all + bins[i].all, above.on + bins[i].on, above.chance + bins[i].chance};
    if (above.on <= above.chance + kClearExcess * std::sqrt(above.chance + 1)) continue;
    const double f1 = 2 * above.on / (above.all + allOn);
    if (f1 > bestF1) highest = i;
    if (f1 >= bestF1) lowest = i;
    bestF1 = std::max(bestF1, f1);
  }
  if (bestF1 == 0) return std::nullopt;
  return logitAt(static_cast<double>(highest + lowest) / 2);
}

}  // namespace

TagCalibration calibrateTags(const HeldOut& heldOut, const Targets& targets,
                             std::span<const double> shares) {
  const std::vector<Bin> bins = countLogits(heldOut, targets, shares);
  TagCalibration result = findBend(bins);
  if (const std::optional<double> cutoff = findCutoff(bins)) {
    result.cutoff = result.bend(result.sharpness * *cutoff + result.shift);
  }
  return result;
}

}  // namespace textlogit
