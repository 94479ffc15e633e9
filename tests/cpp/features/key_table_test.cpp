#include "features/key_table.hpp"

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <random>
#include <set>
#include <utility>

#include "features/repeat_finder.hpp"

namespace textlogit {
namespace {

TEST(KeyTable, NumbersKeysAsAMapWould) {
  std::mt19937 random(1);
  KeyTable table;
  std::map<Key, std::uint32_t> numbers;
  for (int i = 0; i < 50'000; ++i) {
    const Key key = keyOf(std::to_string(random() % 20'000));
    ASSERT_EQ(table.find(key), numbers.contains(key) ? numbers[key] : 0);
    ASSERT_EQ(table.insert(key), numbers.emplace(key, numbers.size() + 1).first->second);
  }
  for (const auto& [key, number] : numbers) {
    std::uint32_t found = 0;
    ASSERT_EQ(table.findAll({&key, 1}, &found), 0);
    ASSERT_EQ(found, number);
    ASSERT_EQ(table[number], key);
  }
}

TEST(KeyTable, ARepeatedKeyTakesTheNewNumber) {
  KeyTable table;
  for (int i = 0; i < 100; ++i) table.append(keyOf("same"));
  EXPECT_EQ(table.find(keyOf("same")), 100);
}

TEST(KeyTable, StartsAfreshOnceCleared) {
  KeyTable table;
  for (int i = 0; i < 1000; ++i) table.insert(keyOf(std::to_string(i)));
  table.clear();
  for (int i = 0; i < 1000; ++i) ASSERT_EQ(table.find(keyOf(std::to_string(i))), 0);
  EXPECT_EQ(table.insert(keyOf("999")), 1);
}

TEST(RepeatFinder, ForgetsEachRound) {
  std::mt19937 random(2);
  RepeatFinder finder;
  for (const std::size_t size : {5, 3000, 1, 40, 40}) {
    std::vector<Key> keys(size);
    for (Key& key : keys) key = keyOf(std::to_string(random() % size));
    std::vector<std::uint8_t> isFirst(size);
    const std::size_t distinct = finder.markFirsts(keys.data(), size, isFirst.data());
    std::set<Key> seen;
    for (std::size_t i = 0; i < size; ++i) ASSERT_EQ(isFirst[i] == 1, seen.insert(keys[i]).second);
    EXPECT_EQ(distinct, seen.size());
  }
}

TEST(Keys, TellRunsOfWordsApart) {
  std::set<Key> keys;
  const std::array words{kEmptyKey, keyOf("a"), keyOf("b")};
  std::vector<Key> runs(words.begin(), words.end());
  for (std::size_t length = 1; length <= 9; ++length) {
    for (const Key run : std::exchange(runs, {})) {
      ASSERT_TRUE(keys.insert(run).second) << length;
      for (const Key word : words) runs.push_back(joinKeys(run, word));
    }
  }
}

TEST(Keys, DependOnEveryByteOfAWordAndOnNothingAfterIt) {
  std::set<Key> keys;
  for (std::size_t size = 1; size < 70; ++size) {
    const std::string padded = std::string(size, 'a') + std::string(TokenList::kPadding, 'z');
    EXPECT_EQ(keyOfPadded({padded.data(), size}), keyOf(std::string(size, 'a')));
    for (std::size_t i = 0; i < size; ++i) {
      EXPECT_TRUE(keys.insert(keyOf(std::string(size, 'a').replace(i, 1, "b"))).second)
          << size << " " << i;
    }
  }
}

}  // namespace
}  // namespace textlogit
