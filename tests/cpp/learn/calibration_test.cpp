#include "learn/calibration.hpp"

#include <gtest/gtest.h>

#include <random>

#include "learn/loss.hpp"
#include "learn/tag_calibration.hpp"

namespace textlogit {
namespace {

/// Draws labels from random logits, and reports those logits `overconfidence` times too large.
std::pair<HeldOut, Targets> drawRows(Link link, int outputs, float overconfidence) {
  std::mt19937 random(3);
  const auto uniform = [&] { return static_cast<double>(random()) / 0x1p32; };
  HeldOut heldOut;
  Targets targets;
  targets.link = link;
  targets.outputs = outputs;
  for (std::uint32_t row = 0; row < 4000; ++row) {
    std::vector<double> p(outputs);
    for (double& logit : p) {
      heldOut.logits.push_back(overconfidence * static_cast<float>(logit = 6 * uniform() - 3));
    }
    if (link == Link::kSoftmax) softmax(p.data(), p.size(), p.data());
    double draw = uniform();
    for (int k = 0; k < outputs; ++k) {
      const bool isOn =
          link == Link::kSoftmax ? draw >= 0 && draw < p[k] : uniform() < sigmoid(p[k]);
      if (isOn) targets.ones.items.push_back(k);
      draw -= p[k];
    }
    targets.ones.endList();
    targets.weights.push_back(1);
    heldOut.rows.push_back(row);
    heldOut.weights.push_back(1);
  }
  return {heldOut, targets};
}

TEST(Calibration, FindsTheTemperatureThatMadeTheLabels) {
  for (const auto& [link, outputs] :
       {std::pair{Link::kSigmoid, 1}, {Link::kSigmoid, 6}, {Link::kSoftmax, 5}}) {
    for (const float overconfidence : {0.25F, 1.0F, 4.0F}) {
      const auto [heldOut, targets] = drawRows(link, outputs, overconfidence);
      EXPECT_NEAR(calibrate(heldOut, targets).sharpness * overconfidence, 1, 0.08)
          << outputs << " outputs, " << overconfidence;
    }
  }
}

TEST(Calibration, UndoesAShiftOfTheLogits) {
  auto [heldOut, targets] = drawRows(Link::kSoftmax, 3, 1);
  for (std::size_t i = 0; i < heldOut.logits.size(); i += 3) heldOut.logits[i] -= 2;
  const Eigen::Vector3f first(1, 0, 0);
  const Eigen::Vector3f second(0, 1, 0);
  const Calibration found = calibrate(heldOut, targets, {.adjustments = {{first}, {second}}});
  EXPECT_NEAR(found.sharpness, 1, 0.08);
  EXPECT_NEAR(found.coefficients[0], 2, 0.15);
  EXPECT_NEAR(found.coefficients[1], 0, 0.15);
}

TEST(Calibration, StaysModerateOnRowsThatAreAllRight) {
  Targets targets;
  targets.ones = {{0}, {0, 1, 1}};
  targets.weights = {1, 1};
  const double sharpness = calibrate({{0, 1}, {1, 1}, {1, -1}}, targets).sharpness;
  EXPECT_GT(sharpness, 1);
  EXPECT_LT(sharpness, 2);
}

TEST(TagCalibration, FindsTheBendThatMadeTheLabels) {
  auto [heldOut, targets] = drawRows(Link::kSigmoid, 6, 1);
  const std::vector<double> shares(6, 0.5);
  EXPECT_TRUE(calibrateTags(heldOut, targets, shares).bend.isStraight());
  const Bend bend{-1, 0.4F};
  for (float& logit : heldOut.logits) logit = static_cast<float>(bend.inverse(logit));
  const TagCalibration found = calibrateTags(heldOut, targets, shares);
  for (const double logit : {-2.5, -1.0, 0.0, 2.5}) {
    EXPECT_NEAR(found.bend(found.sharpness * bend.inverse(logit) + found.shift), logit, 0.15);
  }
}

TEST(TagCalibration, PutsTheCutoffInTheMiddleOfAGapUnlessChanceExplainsIt) {
  for (const auto& [rows, cutoff] : {std::pair{2, 0.0}, {100, -2.0}}) {
    Targets targets;
    targets.outputs = 2;
    HeldOut heldOut;
    for (int row = 0; row < rows; ++row) {
      targets.ones.add(std::array{static_cast<std::uint32_t>(row % 2)});
      heldOut.rows.push_back(row);
      heldOut.weights.push_back(1);
      for (const float logit : {-1.0F, -3.0F})
        heldOut.logits.push_back(row % 2 == 0 ? logit : -4 - logit);
    }
    const TagCalibration found = calibrateTags(heldOut, targets, std::array{0.5, 0.5});
    const double expected = rows == 2 ? 0 : found.bend(found.sharpness * cutoff + found.shift);
    EXPECT_NEAR(found.cutoff, expected, 0.1) << rows;
  }
}

}  // namespace
}  // namespace textlogit
