#include "features/informativeness.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "common/finish.hpp"
#include "learn/problems.hpp"

namespace textlogit {
namespace {

TEST(Informativeness, FollowsItsFormula) {
  const Design design = RandomProblem(Link::kSoftmax, 3).design;
  std::vector<std::vector<std::uint32_t>> classes(4);
  std::vector<std::array<double, 3>> counts(design.columns);
  for (std::uint32_t row = 0; row < 100; ++row) {
    const std::size_t label = design.direct[row][1].index % 3;
    classes[label].push_back(row);
    design.forEach(row, [&](std::uint32_t column, float) { counts[column].at(label) += 1; });
  }
  std::vector<ColumnEvidence> evidence;
  finish(gatherEvidence(design, classes, true, 1, evidence));

  for (std::size_t column = 0; column < design.dense.first; ++column) {
    const double total = counts[column][0] + counts[column][1] + counts[column][2];
    double divergence = 0;
    for (std::size_t label = 0; label < 3; ++label) {
      const double prior = static_cast<double>(classes[label].size()) / 100;
      const double p = (counts[column].at(label) + 2 * prior) / (total + 2);
      divergence += p * std::log(p / prior);
    }
    const double idf = 1 + std::max(0.0, std::log(101 / (1 + total)));
    EXPECT_EQ(evidence[column].count, total);
    EXPECT_NEAR(evidence[column].informativeness,
                std::pow(std::sqrt(std::abs(divergence)) + 0.05, 0.75) * std::sqrt(idf), 1e-5)
        << column;
  }
}

TEST(Informativeness, IsSteeperInLongTexts) {
  const auto ofFirstWord = [](std::uint32_t length) {
    Design design;
    design.columns = 1 + 2 * length;
    for (std::uint32_t row = 0; row < 2; ++row) {
      for (std::uint32_t word = row * length; word < (row + 1) * length; ++word) {
        design.uses.items.push_back({word, 1});
        design.bundles.items.push_back({1 + word, 1});
        design.bundles.endList();
      }
      design.uses.endList();
      design.direct.endList();
    }
    const std::vector<std::vector<std::uint32_t>> classes{{0}, {1}, {}};
    std::vector<ColumnEvidence> evidence;
    finish(gatherEvidence(design, classes, true, 1, evidence));
    return evidence[1].informativeness;
  };
  EXPECT_EQ(ofFirstWord(40), ofFirstWord(3));
  EXPECT_NEAR(ofFirstWord(200), std::pow(ofFirstWord(3), 1.6), 1e-5);
}

}  // namespace
}  // namespace textlogit
