#include "common/ordering.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>

namespace textlogit {
namespace {

TEST(Ordering, AgreesWithAStableSortOnShortAndLongLists) {
  std::mt19937 random(6);
  for (const std::size_t size : {0, 1, 2, 9, 40, 41, 1000, 1100}) {
    std::vector<double> numbers(size);
    // Some are equal, and some differ only in their last digits.
    for (double& number : numbers) {
      number = (static_cast<double>(random() % 40) - 19.5) / 7;
      number += static_cast<double>(random() % 3) * 1e-13;
    }
    std::vector<std::uint32_t> expected(size);
    std::iota(expected.begin(), expected.end(), 0);
    std::stable_sort(expected.begin(), expected.end(),
                     [&](std::uint32_t a, std::uint32_t b) { return numbers[a] > numbers[b]; });
    EXPECT_EQ(orderFalling(numbers), expected) << size;
    for (const std::size_t count : {100, 40, 3, 0}) {
      expected.resize(std::min(count, size));
      EXPECT_EQ(orderFalling(numbers, count), expected) << size << ' ' << count;
    }
  }
}

}  // namespace
}  // namespace textlogit
