#include "vectors/nibble_coder.hpp"

#include <gtest/gtest.h>

#include "common/random.hpp"

namespace textlogit {
namespace {

TEST(NibbleCoder, GivesBackRareNibblesAfterLongRunsAndPlainBits) {
  for (unsigned usual = 0; usual < 16; ++usual) {
    Random random(usual);
    std::vector<unsigned> values(5000, usual);
    for (std::size_t i = 3000; i < values.size(); i += 7) values[i] = random.below(16);
    const auto widthAt = [](std::size_t i) { return static_cast<int>(i % 16); };

    NibbleEncoder encoder;
    Odds written;
    for (std::size_t i = 0; i < values.size(); ++i) {
      encoder.nibble(written, values[i]);
      encoder.bits(widthAt(i), i);
    }
    const std::vector<std::uint8_t> bytes = encoder.finish();

    NibbleDecoder decoder(bytes);
    Odds read;
    for (std::size_t i = 0; i < values.size(); ++i) {
      ASSERT_EQ(decoder.nibble(read, 0), values[i]) << i;
      ASSERT_EQ(decoder.bits(widthAt(i), 0), i % (1U << widthAt(i))) << i;
    }
    EXPECT_EQ(decoder.bytesRead(), bytes.size());
  }
}

TEST(NibbleCoder, ComesNearTheEntropy) {
  constexpr std::size_t kCount = 40'000;
  Random random;
  NibbleEncoder encoder;
  Odds odds;
  // Four nibbles that are as likely as each other take two bits each.
  for (std::size_t i = 0; i < kCount; ++i) encoder.nibble(odds, 5 * random.below(4));
  EXPECT_NEAR(static_cast<double>(encoder.finish().size()), kCount / 4.0, kCount / 100.0);
}

}  // namespace
}  // namespace textlogit
