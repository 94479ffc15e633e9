#include "learn/folds.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

namespace textlogit {
namespace {

TEST(Folds, SpreadEveryLabelEvenly) {
  IndexLists labels;
  for (std::uint32_t row = 0; row < 103; ++row) {
    labels.add(std::array{row < 2 ? 0U : 1U + row / 70});
  }
  const auto foldOf = stratifiedFolds(labels, 5, 1);
  std::array<std::array<int, 5>, 4> counts{};
  for (std::size_t row = 0; row < labels.size(); ++row) {
    ++counts.at(labels[row].front()).at(foldOf[row]);
    ++counts.back().at(foldOf[row]);
  }
  for (const auto& own : counts) {
    const auto [least, most] = std::minmax_element(own.begin(), own.end());
    EXPECT_LE(*most - *least, 1);
  }
  EXPECT_EQ(foldOf, stratifiedFolds(labels, 5, 1));
  EXPECT_NE(foldOf, stratifiedFolds(labels, 5, 2));
}

}  // namespace
}  // namespace textlogit
