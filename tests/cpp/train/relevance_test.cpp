#include "train/continuing/relevance.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace textlogit {
namespace {

/// The chances of two logits: noise, and noise about the number of the row's label.
std::vector<float> chancesAt(std::uint32_t rowsOfEachLabel) {
  std::mt19937 random(5);
  std::uniform_real_distribution<float> noise(-1, 1);
  IndexLists labels;
  std::vector<float> logits;
  for (std::uint32_t row = 0; row < 4 * rowsOfEachLabel; ++row) {
    const std::uint32_t label = row % 4;
    labels.add({&label, 1});
    logits.push_back(noise(random));
    logits.push_back(noise(random) + static_cast<float>(label));
  }
  return relevanceOf(logits, 2, labels, labels.size());
}

TEST(Relevance, OneRowALabelTellsNothing) {
  const std::vector<float> chances = chancesAt(1);
  EXPECT_NEAR(chances[0], 1 / (1 + std::exp(1.5)), 1e-5);
  EXPECT_NEAR(chances[1], chances[0], 1e-5);
}

TEST(Relevance, MoreRowsTellALogitOfUseFromNoise) {
  const std::vector<float> chances = chancesAt(20);
  EXPECT_LT(chances[0], 0.1);
  EXPECT_GT(chances[1], 0.99);
}

}  // namespace
}  // namespace textlogit
