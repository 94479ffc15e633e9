#include "learn/moments.hpp"

#include <gtest/gtest.h>

#include <random>

namespace textlogit {
namespace {

TEST(Moments, AreThoseOfTheOpenedRowsByTheirWeights) {
  std::mt19937 random(4);
  const auto addList = [&](SparseRows& lists, std::uint32_t indices) {
    for (auto left = random() % 5; left > 0; --left) {
      lists.items.push_back({static_cast<std::uint32_t>(random() % indices),
                             static_cast<float>(random() % 9) / 4 - 1});
    }
    lists.endList();
  };
  Design design;
  design.columns = 20;
  design.dense.first = 3;
  design.dense.width = 1;
  for (int bundle = 0; bundle < 8; ++bundle) addList(design.bundles, 20);
  std::vector<float> weights;
  for (int row = 0; row < 30; ++row) {
    weights.push_back(static_cast<float>(random() % 5) / 2);
    addList(design.direct, 20);
    addList(design.uses, 8);
    design.dense.lanes.push_back(Lane{1, -2, 0, 3} * static_cast<float>(row));
  }

  std::vector<Moments> expected(design.columns);
  for (std::size_t row = 0; row < design.rows(); ++row) {
    design.forEach(row, [&](std::uint32_t column, double value) {
      expected[column].sum += weights[row] * value;
      expected[column].squares += weights[row] * value * value;
    });
  }
  std::vector<Moments> moments;
  sumMoments(design, weights, moments).finish();
  for (std::size_t column = 0; column < design.columns; ++column) {
    EXPECT_DOUBLE_EQ(moments[column].sum, expected[column].sum) << column;
    EXPECT_DOUBLE_EQ(moments[column].squares, expected[column].squares) << column;
  }
}

}  // namespace
}  // namespace textlogit
