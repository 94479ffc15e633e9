#include "features/gram_cutter.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "text/utf8.hpp"

namespace textlogit {
namespace {

using Grams = std::multiset<std::string>;

GramCutter cutterFor(NgramRange range) {
  FeatureSettings settings;
  settings.charNgrams = range;
  return GramCutter(settings);
}

Grams gramsOf(Word word, NgramRange range) {
  Grams grams;
  GramCutter cutter = cutterFor(range);
  cutter.cut(word);
  for (std::size_t i = 0; i < cutter.keys().size(); ++i) {
    if (cutter.keys()[i] == kEmptyKey) continue;
    Strings texts;
    cutter.store(i, texts);
    EXPECT_EQ(cutter.keys()[i], gramKey(asText(texts[0]))) << i;
    grams.emplace(asText(texts[0]));
  }
  return grams;
}

TEST(GramCutter, CountsInCodePoints) {
  EXPECT_EQ(gramsOf({"да"}, {2, 3}), (Grams{" д", "да", "а ", " да", "да "}));
  EXPECT_EQ(gramsOf({"好"}, {3, 5}), Grams{" 好 "});
}

TEST(GramCutter, GivesARepeatedGramOnce) {
  EXPECT_EQ(gramsOf({"555555"}, {3, 4}), (Grams{" 55", "555", "55 ", " 555", "5555", "555 "}));
}

TEST(GramCutter, AWordInAScopeHasItsNormButNoGrams) {
  GramCutter cutter = cutterFor({3, 5});
  EXPECT_EQ(gramsOf({"good", Scope::kNegated}, {3, 5}), Grams{});
  EXPECT_EQ(cutter.cut({"good", Scope::kNegated}), kOwnSquaredNorm + 9);
  EXPECT_EQ(cutter.cut({"good"}), kOwnSquaredNorm + 9);
}

TEST(GramCutter, ThePartsOfALongWordHoldAllItsGramsAndNoOther) {
  std::vector<std::string> characters{" "};
  std::string word;
  std::mt19937 random(1);
  while (word.size() < 20'000) {
    appendUtf8(characters.emplace_back(), (random() % 2 == 0 ? U'a' : U'а') + random() % 20);
    word += characters.back();
  }
  characters.emplace_back(" ");
  std::set<Key> expected;
  std::size_t places = 0;
  for (std::size_t first = 0; first < characters.size(); ++first) {
    std::string gram = characters[first];
    for (std::size_t at = first + 1; at < std::min(first + 5, characters.size()); ++at, ++places) {
      expected.insert(gramKey(gram += characters[at]));
    }
  }

  GramCutter cutter = cutterFor({2, 5});
  EXPECT_EQ(cutter.cut({word}), kOwnSquaredNorm + static_cast<float>(places));
  ASSERT_TRUE(cutter.hasMore());
  std::set<Key> found(cutter.keys().begin(), cutter.keys().end());
  while (cutter.hasMore()) {
    cutter.cutMore();
    found.insert(cutter.keys().begin(), cutter.keys().end());
  }
  found.erase(kEmptyKey);
  EXPECT_EQ(found, expected);
}

}  // namespace
}  // namespace textlogit
