#include "format/bit_stream.hpp"

#include <gtest/gtest.h>

#include <random>

namespace textlogit {
namespace {

TEST(BitStream, NumbersOfEverySizeComeBack) {
  std::mt19937 random(5);
  std::vector<std::int32_t> numbers{0, (1 << 30) - 1, 0, -(1 << 30)};
  for (int i = 0; i < 5000; ++i) {
    numbers.push_back(static_cast<std::int32_t>(random()) >> (1 + random() % 31));
  }
  BitWriter writer;
  GolombOrder writing;
  for (const std::int32_t number : numbers) writer.signedNumber(number, writing);
  writer.float64(0.1);
  const std::vector<std::uint8_t> bytes = writer.finish();

  BitReader reader(bytes);
  GolombOrder reading;
  for (const std::int32_t number : numbers) ASSERT_EQ(reader.signedNumber(reading), number);
  EXPECT_EQ(reader.float64(), 0.1);
  EXPECT_THROW(reader.bits(8), Error);
}

TEST(BitStream, RefusesACountThatTheFileCannotHold) {
  BitWriter writer;
  writer.number(1'000'000'000);
  const std::vector<std::uint8_t> bytes = writer.finish();
  EXPECT_THROW(BitReader(bytes).strings(), Error);
}

}  // namespace
}  // namespace textlogit
