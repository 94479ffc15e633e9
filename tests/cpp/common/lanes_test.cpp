#include "common/lanes.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace textlogit {
namespace {

TEST(Lanes, ExpAgreesWithTheStandardLibrary) {
  for (int i = 0; i < 3900; ++i) {
    const float x = static_cast<float>(-i) / 100;
    ASSERT_NEAR(expOfNegative(splat(x))[3] / std::exp(double{x}), 1, 1e-6) << x;
    const double wide = -i * 0.18;
    ASSERT_NEAR(expOfNegative(DoubleLane{0, wide})[1] / std::exp(wide), 1, 1e-15) << wide;
  }
}

TEST(Lanes, ExpIsExactAtItsEnds) {
  const DoubleLane ends = expOfNegative(DoubleLane{0, -HUGE_VAL});
  EXPECT_EQ(ends[0], 1);
  EXPECT_EQ(ends[1], 0);
  EXPECT_EQ(expOfNegative(splat(-1e9F))[0], 0);
}

}  // namespace
}  // namespace textlogit
