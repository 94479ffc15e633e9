#include "features/gram_cutter.hpp"

#include <gtest/gtest.h>

#include <set>

namespace textlogit {
namespace {

using Grams = std::multiset<std::string>;

Grams gramsOf(Word word, NgramRange range) {
  Grams grams;
  GramCutter(range).cut(word, [&](Key key, std::u32string_view characters) {
    std::string gram;
    for (const char32_t character : characters) appendUtf8(gram, character);
    EXPECT_EQ(key, gramKey(gram)) << gram;
    grams.insert(gram);
  });
  return grams;
}

TEST(GramCutter, CountsInCodePoints) {
  EXPECT_EQ(gramsOf({"да"}, {2, 3}), (Grams{" д", "да", "а ", " да", "да "}));
  EXPECT_EQ(gramsOf({"好"}, {3, 5}), Grams{" 好 "});
}

TEST(GramCutter, GivesARepeatedGramOnce) {
  EXPECT_EQ(gramsOf({"555555"}, {3, 4}), (Grams{" 55", "555", "55 ", " 555", "5555", "555 "}));
}

TEST(GramCutter, AWordInAScopeHasItsSizeButNoGrams) {
  const auto ignore = [](Key, std::u32string_view) {};
  GramCutter cutter({3, 5});
  EXPECT_EQ(gramsOf({"good", Scope::kNegated}, {3, 5}), Grams{});
  EXPECT_EQ(cutter.cut({"good", Scope::kNegated}, ignore), GramCutter::kOwnSize + 9);
  EXPECT_EQ(cutter.cut({"good"}, ignore), GramCutter::kOwnSize + 9);
}

}  // namespace
}  // namespace textlogit
