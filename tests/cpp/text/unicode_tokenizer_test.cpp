#include <gtest/gtest.h>

#include "text/properties.hpp"

namespace textlogit {
namespace {

Words tokens(std::string_view text) { return wordsOf(analyzed(text)); }

Words sources(std::string_view text) {
  Words parts;
  for (const Span source : analyzed(text).sources) {
    parts.emplace_back(text.substr(source.start, source.end - source.start));
  }
  return parts;
}

TEST(UnicodeTokenizer, WhiteSpaceAndControlsGiveNoTokens) {
  EXPECT_EQ(tokens(""), Words{});
  EXPECT_EQ(tokens(" \t\r\n\u3000\u200B\x7F"), Words{});
  EXPECT_EQ(tokens(std::string("a\0b\1c", 5)), (Words{"a", "b", "c"}));
}

TEST(UnicodeTokenizer, KeepsApostrophesAndNumbersWhole) {
  EXPECT_EQ(tokens("I don’t 'love' l'été"),
            (Words{"i", "don't", "'", "love", "'", "l'e\u0301te\u0301"}));
  EXPECT_EQ(tokens("3.5 of 1,000,000. 2,b"), (Words{"3.5", "of", "1,000,000", ".", "2", ",", "b"}));
}

TEST(UnicodeTokenizer, SplitsPunctuationButNotDots) {
  EXPECT_EQ(tokens("so-so!? #tag"), (Words{"so", "-", "so", "!", "?", "#", "tag"}));
  EXPECT_EQ(tokens("a..b.....c…"), (Words{"a", "...", "b", "...", "c", "..."}));
}

TEST(UnicodeTokenizer, SplitsEachSignFromTheLetterAfterIt) {
  for (const char sign : std::string_view("!\"#$%&()*+,-./")) {
    const std::string own(1, sign);
    std::string text = "a 5_star _b";
    text[3] = text[9] = sign;
    EXPECT_EQ(tokens(text), (Words{"a", "5", own, "star", own, "b"}));
  }
}

TEST(UnicodeTokenizer, ShortensRunsOfLettersOnly) {
  EXPECT_EQ(tokens("SOoooo good 10000 дааа"), (Words{"soo", "good", "10000", "даа"}));
}

TEST(UnicodeTokenizer, KeepsEmoticonsWhole) {
  for (const char* face : {":)", ":-(", ":d", ";)", "<3", "</3", ":'(", ":/", "=]", ">:(",
                           "(:", ":3", "^^", "^_^", "-.-", ">_<"}) {
    EXPECT_EQ(tokens(std::string("ok ") + face + " ok"), (Words{"ok", face, "ok"}));
  }
  EXPECT_EQ(tokens("fun:D"), (Words{"fun", ":d"}));
}

TEST(UnicodeTokenizer, SeesNoEmoticonInOrdinaryPunctuation) {
  EXPECT_EQ(tokens("re:draft"), (Words{"re", ":", "draft"}));
  EXPECT_EQ(tokens("(see 8): x"), (Words{"(", "see", "8", ")", ":", "x"}));
  EXPECT_EQ(tokens("2:3 n=p <30"), (Words{"2", ":", "3", "n", "=", "p", "<", "30"}));
  EXPECT_EQ(tokens("ftp://x"), (Words{"ftp", ":", "/", "/", "x"}));
}

TEST(UnicodeTokenizer, ReplacesLinksAddressesAndHandles) {
  EXPECT_EQ(tokens("(HTTPS://example.com/a?b=1), www.example.org."),
            (Words{"(", "<link>", ")", ",", "<link>", "."}));
  EXPECT_EQ(tokens("to:first.last+x@mail.example.com."), (Words{"to", ":", "<email>", "."}));
  EXPECT_EQ(tokens("@a_1: 2@3.5 @ wwww"), (Words{"<user>", ":", "2", "@", "3.5", "@", "ww"}));
}

TEST(UnicodeTokenizer, MakesEachEmojiOneToken) {
  EXPECT_EQ(tokens("came😡😡"), (Words{"came", "😡", "😡"}));
  EXPECT_EQ(tokens("👩🏽\u200D🚀 👍🏽 🇧🇷🇰🇪"),
            (Words{"👩\u200D🚀", "👍", "🇧🇷", "🇰🇪"}));
  EXPECT_EQ(tokens("🏳\uFE0F\u200D🌈❤\uFE0F"), (Words{"🏳\u200D🌈", "❤"}));
  const std::string wales = "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F";
  EXPECT_EQ(tokens(wales + wales), (Words{wales, wales}));
}

TEST(UnicodeTokenizer, ReadsAnyScript) {
  EXPECT_EQ(tokens("很好，ok"), (Words{"很", "好", ",", "ok"}));
  EXPECT_EQ(tokens("อร่อยมากhttp://a.co ดี"), (Words{"อร่อยมาก", "<link>", "ดี"}));
  EXPECT_EQ(tokens("किताब अच्छी جميل، Очень"), (Words{"किताब", "अच्छी", "جميل", "،", "очень"}));
}

TEST(UnicodeTokenizer, SourcesPointIntoTheOriginal) {
  EXPECT_EQ(sources(" Sooo Café<br>&lt;3 👍🏽 a.b@c.de ❤\uFE0F"),
            (Words{"Sooo", "Café", "&lt;3", "👍🏽", "a.b@c.de", "❤\uFE0F"}));
  EXPECT_EQ(sources("a‼"), (Words{"a", "‼", "‼"}));
}

}  // namespace
}  // namespace textlogit
