#include "features/perfect_hash.hpp"

#include <gtest/gtest.h>

#include <random>

namespace textlogit {
namespace {

void expectEachAtItsPlace(const std::vector<Key>& keys) {
  PerfectHash hash;
  hash.build(keys).finish();
  for (std::size_t i = 1; i < keys.size(); ++i) {
    const std::uint32_t number = hash.numbers()[hash.placeOf(keys[i])];
    ASSERT_NE(number, 0U);
    ASSERT_EQ(keys[number], keys[i]);
  }
  std::mt19937_64 random(1);
  for (int i = 0; i < 100; ++i) {
    const std::uint32_t place = hash.placeOf(random());
    ASSERT_TRUE(place > 0 && place < hash.numbers().size());
  }
}

TEST(PerfectHash, PlacesAnyNumberOfKeys) {
  std::mt19937_64 random(7);
  for (std::size_t size = 1; size < 100'000; size += 1 + size / 8) {
    std::vector<Key> keys(size);
    for (Key& key : keys) key = random();
    expectEachAtItsPlace(keys);
  }
}

TEST(PerfectHash, PlacesKeysThatRepeatOrShareAHalf) {
  std::mt19937_64 random(8);
  for (const Key varying : {Key{0}, Key{7} << 30, Key{UINT32_MAX}, Key{UINT32_MAX} << 32}) {
    std::vector<Key> keys(2000);
    for (Key& key : keys) key = kEmptyKey ^ (random() & varying);
    expectEachAtItsPlace(keys);
  }
}

}  // namespace
}  // namespace textlogit
