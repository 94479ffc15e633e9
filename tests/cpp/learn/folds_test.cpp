#include "learn/folds.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <random>

namespace textlogit {
namespace {

TEST(Folds, SpreadEveryLabelEvenly) {
  IndexLists labels;
  for (std::uint32_t row = 0; row < 103; ++row) {
    labels.add(std::array{row < 2 ? 0U : 1U + row / 70});
  }
  std::vector<std::uint32_t> groupOf(labels.size());
  std::iota(groupOf.begin(), groupOf.end(), 0);
  const auto foldOf = stratifiedFolds(labels, groupOf, 5, 1);
  std::array<std::array<int, 5>, 4> counts{};
  for (std::size_t row = 0; row < labels.size(); ++row) {
    ++counts.at(labels[row].front()).at(foldOf[row]);
    ++counts.back().at(foldOf[row]);
  }
  for (const auto& own : counts) {
    const auto [least, most] = std::minmax_element(own.begin(), own.end());
    EXPECT_LE(*most - *least, 1);
  }
  EXPECT_EQ(foldOf, stratifiedFolds(labels, groupOf, 5, 1));
  EXPECT_NE(foldOf, stratifiedFolds(labels, groupOf, 5, 2));
}

TEST(Folds, KeepGroupsWholeAndStayAboutEqual) {
  std::mt19937 random(5);
  for (int round = 0; round < 20; ++round) {
    IndexLists labels;
    std::vector<std::uint32_t> groupOf;
    for (std::uint32_t row = 0; row < 500; ++row) {
      labels.add(std::array{static_cast<std::uint32_t>(random() % 3)});
      groupOf.push_back(row == 0 || random() % 3 == 0 ? row : groupOf.back());
    }
    const auto foldOf = stratifiedFolds(labels, groupOf, 5, round);
    for (std::size_t row = 0; row < 500; ++row) ASSERT_EQ(foldOf[row], foldOf[groupOf[row]]);
    for (std::uint32_t fold = 0; fold < 5; ++fold) {
      EXPECT_NEAR(std::count(foldOf.begin(), foldOf.end(), fold), 100, 5);
    }
  }
}

}  // namespace
}  // namespace textlogit
