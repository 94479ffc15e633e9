#include <gtest/gtest.h>

#include "text/properties.hpp"

// The expected tokens are those of NLTK 3.10.3, after the course's cleaning.

namespace textlogit {
namespace {

Words tokens(std::string_view text) {
  return wordsOf(analyzed(text, {Tokenizer::kTweet, false, {}}));
}

TEST(TweetTokenizer, RemovesWhatTheCourseRemoves) {
  EXPECT_EQ(tokens("RT $ABC up, see https://example.com/x #win"), (Words{"up", ",", "see", "win"}));
  EXPECT_EQ(tokens("RTs http:// x#y"), (Words{"rts", "http", ":/", "/", "xy"}));
}

TEST(TweetTokenizer, RemovesHandlesAsNltkDoes) {
  EXPECT_EQ(tokens("@ann: @abcdefghijklmnopq x@y @a@b"), (Words{":", "pq", "x", "@y", "@a", "@b"}));
}

TEST(TweetTokenizer, DecodesOrRemovesEntities) {
  EXPECT_EQ(tokens("a&amp;b &Eacute;t &#x41;&#66; &nope;c &x93; &xi; R&D"),
            (Words{"a", "&", "b", "ét", "a", "c", "“", "r", "&", "d"}));
}

TEST(TweetTokenizer, CutsRunsToThree) {
  EXPECT_EQ(tokens("Nooooo 100000 ♥♥♥♥♥ aAaAa"), (Words{"nooo", "1000", "♥", "♥", "♥", "aaaaa"}));
}

TEST(TweetTokenizer, KeepsTheCaseOfEmoticons) {
  EXPECT_EQ(tokens(":D D: :-P XD >:O <B> 8-) </3"),
            (Words{":D", "D:", ":-P", "xd", ">", ":", "o", "<b>", "8-)", "</3"}));
}

TEST(TweetTokenizer, FindsHostsAndPaths) {
  EXPECT_EQ(tokens("Example.com/a_(b). ftp.example.org, a.b1 x.co/ HTTP://A.b/c!"),
            (Words{"example.com/a_(b)", ".", "ftp.example.org", ",", "a", ".", "b1", "x.co/",
                   "HTTP://A.b/c", "!"}));
  EXPECT_EQ(tokens("a.co/(b(c)d)e a.co_x"), (Words{"a.co/(b(c)d)e", "a", ".", "co_x"}));
}

TEST(TweetTokenizer, FindsAddressesAndPhoneNumbers) {
  EXPECT_EQ(tokens("a+b@mail.example.com. +1 (555) 010-0199 5550100 55-010"),
            (Words{"a+b@mail.example.com", ".", "+1 (555) 010-0199", "5550100", "55-010"}));
}

TEST(TweetTokenizer, FindsWordsAndNumbers) {
  EXPECT_EQ(
      tokens("it's o-k a- a_b2 -1.5+ 1,000,000 3/4 ٣.٤"),
      (Words{"it's", "o-k", "a", "-", "a_b", "2", "-1.5+", "1,000", ",", "000", "3/4", "٣.٤"}));
}

TEST(TweetTokenizer, FindsTagsArrowsAndDots) {
  EXPECT_EQ(tokens("<i>a</i> < b> --> <-- . . .x"),
            (Words{"<i>", "a", "</i>", "<", "b", ">", "-->", "<--", ". . .", "x"}));
}

TEST(TweetTokenizer, FindsEmojiSequences) {
  EXPECT_EQ(tokens("👩🏽\u200D🚀 🇧🇷🇰 ❤\uFE0F a 🏽"),
            (Words{"👩🏽\u200D🚀", "🇧🇷", "🇰", "❤", "\uFE0F", "a", " 🏽"}));
}

TEST(TweetTokenizer, LowerCasesAsPythonDoes) {
  EXPECT_EQ(tokens("ΣΟΦΟΣ Σ İzmir STRAẞE"), (Words{"σοφος", "σ", "i\u0307zmir", "straße"}));
}

TEST(TweetTokenizer, SourcesPointIntoTheOriginal) {
  const TokenList list = analyzed("RT @ann #Café &lt;3 nooooo", {Tokenizer::kTweet, false, {}});
  EXPECT_EQ(list.sources, (std::vector<Span>{{9, 14}, {15, 20}, {21, 27}}));
}

}  // namespace
}  // namespace textlogit
