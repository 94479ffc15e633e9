#include "features/gram_cutter.hpp"

#include <gtest/gtest.h>

#include <set>

namespace textlogit {
namespace {

using Grams = std::multiset<std::string>;

Grams gramsOf(Word word, NgramRange range) {
  Grams grams;
  GramCutter cutter(range);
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

TEST(GramCutter, AWordInAScopeHasItsSizeButNoGrams) {
  GramCutter cutter({3, 5});
  EXPECT_EQ(gramsOf({"good", Scope::kNegated}, {3, 5}), Grams{});
  EXPECT_EQ(cutter.cut({"good", Scope::kNegated}), GramCutter::kOwnSize + 9);
  EXPECT_EQ(cutter.cut({"good"}), GramCutter::kOwnSize + 9);
}

}  // namespace
}  // namespace textlogit
