#include "text/normalizer.hpp"

#include <gtest/gtest.h>

#include <random>

#include "text/properties.hpp"

namespace textlogit {
namespace {

TEST(Normalizer, FoldsCaseInAnyScript) {
  EXPECT_EQ(normalized("A Long Line Of ASCII @[Z]"), "a long line of ascii @[z]");
  EXPECT_EQ(normalized("Straße ΟΔΟΣ οδος ХОРОШО"), "strasse οδοσ οδοσ хорошо");
}

TEST(Normalizer, UndoesCompatibilityForms) {
  EXPECT_EQ(normalized("ＦＵＬＬ ﬁne 𝐁𝐨𝐥𝐝 CO₂ ⓞⓚ wait… a\u00A0b"),
            "full fine bold co2 ok wait... a b");
}

TEST(Normalizer, KeepsSignsAndGivesAnIOneDotFromEdition2) {
  EXPECT_EQ(normalized("A™ ℹ\uFE0F 1½ x² №5 İ"), "a™ ℹ 1½ x² №5 i");
  EXPECT_EQ(normalized("A™ ℹ\uFE0F 1½ x² №5 İ", 1), "atm i 11⁄2 x2 no5 i\u0307");
}

TEST(Normalizer, StraightensQuotes) {
  EXPECT_EQ(normalized("don’t don`t don´t donʼt “a”"), "don't don't don't don't \"a\"");
}

TEST(Normalizer, DropsWhatCannotBeSeen) {
  EXPECT_EQ(normalized("\uFEFFco\u00ADop ❤\uFE0F 👍🏽 a\u200Db c\U000E0067"),
            "coop ❤ 👍 ab c");
}

TEST(Normalizer, UndoesHtml) {
  EXPECT_EQ(normalized("&amp;&lt;&apos;&Eacute;&#65;&#x1F600;&#146;"), "&<'e\u0301a😀'");
  EXPECT_EQ(normalized("a<br>b<BR/>c<br />d"), "a b c d");
  EXPECT_EQ(normalized("at&t; &nope; &#x110000; &; <brb>"), "at&t; &nope; &#x110000; &; <brb>");
}

TEST(Normalizer, CanonicallyEquivalentTextsAgree) {
  // Each row spells one text in three ways; most come from Unicode Standard Annex 15.
  const std::vector<std::array<std::string, 3>> spellings = {
      {"\u212B", "\u00C5", "A\u030A"},
      {"\u1E69", "s\u0323\u0307", "s\u0307\u0323"},
      {"\u1E0B\u0323", "\u1E0D\u0307", "d\u0323\u0307"},
      {"\u1EC7", "\u00EA\u0323", "e\u0323\u0302"},
      {"\u1FB4", "\u1FB3\u0301", "\u03B1\u0301\u0345"},
      {"\uD55C", "\uD558\u11AB", "\u1112\u1161\u11AB"},
      {"\u304C", "\u304B\u3099", "\u304C"},
      {"\uF900", "\u8C48", "\u8C48"},
      {"\u0E01\u0E38\u0E48", "\u0E01\u0E48\u0E38", "\u0E01\u0E38\u0E48"},
      {"\u2260", "=\u0338", "\u2260"},
      {" ", " ", " "},
      {":)", ":)", ":)"}};
  std::mt19937 random(1);
  for (int round = 0; round < 1000; ++round) {
    std::string first;
    std::string second;
    for (int i = 0; i < 12; ++i) {
      const auto& row = spellings[random() % spellings.size()];
      first += row[random() % row.size()];
      second += row[random() % row.size()];
    }
    ASSERT_EQ(normalized(first), normalized(second)) << first;
  }
}

TEST(Normalizer, TheNormalFormOfEveryCharacterIsStable) {
  for (char32_t code = 1; code < 0x30000; ++code) {
    std::string text;
    appendUtf8(text, code);
    const std::string once = normalized(text);
    if (normalized(once) != once) FAIL() << static_cast<int>(code);
  }
}

}  // namespace
}  // namespace textlogit
