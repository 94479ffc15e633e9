#include "model/term_rows.hpp"

#include <gtest/gtest.h>

#include <random>

namespace textlogit {
namespace {

// Whole weights add up exactly, in any order.
TEST(TermRows, AddsSparseAndDenseRowsAsAPlainLoopDoes) {
  std::mt19937 random(3);
  for (const std::uint32_t outputs : {1, 3, 8, 9, 23, 150}) {
    SparseRows rows{{}, {0, 0}};
    for (std::uint32_t oneIn = 1; oneIn < 40; ++oneIn) {
      for (std::uint32_t k = 0; k < outputs; ++k) {
        if (random() % oneIn == 0) rows.items.push_back({k, static_cast<float>(random() % 99)});
      }
      rows.endList();
    }
    std::vector<std::uint32_t> numbers(60);
    std::vector<float> expected(outputs);
    for (std::uint32_t& number : numbers) {
      number = random() % rows.size();
      for (const Entry entry : rows[number]) expected[entry.index] += entry.value;
    }

    Lanes sum(lanesFor(outputs));
    TermRows laidOut(rows, sum.size());
    laidOut.prepare().finish();
    laidOut.add(numbers.data(), numbers.size(), sum.data());
    EXPECT_EQ(std::vector(floatsOf(sum), floatsOf(sum) + outputs), expected) << outputs;
  }
}

}  // namespace
}  // namespace textlogit
