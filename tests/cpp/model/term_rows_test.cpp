#include "model/term_rows.hpp"

#include <gtest/gtest.h>

#include <random>

namespace textlogit {
namespace {

// Whole weights add up exactly, in any order.
TEST(TermRows, AddsSparseAndDenseRowsAsAPlainLoopDoes) {
  std::mt19937 random(3);
  for (const std::uint32_t outputs : {1, 3, 4, 8, 9, 23, 150}) {
    SparseRows rows{{}, {0, 0}};
    for (std::uint32_t oneIn = 1; oneIn < 40; ++oneIn) {
      for (std::uint32_t k = 0; k < outputs; ++k) {
        if (random() % oneIn == 0) rows.items.push_back({k, static_cast<float>(random() % 99)});
      }
      rows.endList();
    }
    // The keys past the rows' are unknown.
    std::vector<Key> keys(2 * rows.size());
    for (Key& key : keys) key = extendKey(random(), random());
    TermRows laidOut(rows, outputs);
    laidOut.prepare(std::span(keys).first(rows.size())).finish();

    std::vector<Key> added(300);
    std::vector<float> expected(outputs);
    for (Key& key : added) {
      const std::size_t number = random() % keys.size();
      const std::size_t row = number < rows.size() ? number : 0;
      ASSERT_EQ(laidOut.find(key = keys[number]), row);
      for (const Entry entry : rows[row]) expected[entry.index] += entry.value;
    }
    Lanes sum(lanesFor(outputs));
    laidOut.add(added.data(), added.size(), sum.data());
    EXPECT_EQ(std::vector(floatsOf(sum), floatsOf(sum) + outputs), expected) << outputs;
  }
}

}  // namespace
}  // namespace textlogit
