#include "text/analyzer.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <iterator>
#include <random>

#include "text/properties.hpp"
#include "text/stop_words.hpp"

namespace textlogit {
namespace {

TEST(Analyzer, EnglishStopWordsAreNltksAndPunctuation) {
  std::ifstream file(TEXTLOGIT_TESTS_DIR "/reference/stopwords-english.txt");
  const Words nltk{std::istream_iterator<std::string>(file), {}};
  const Words words = englishStopWords();
  ASSERT_EQ(nltk.size(), 179);
  ASSERT_EQ(words.size(), 179 + 32 * 33 / 2);
  EXPECT_EQ(Words(words.begin(), words.begin() + 179), nltk);
}

TEST(Analyzer, TheCourseSettingsGiveProcessTweet) {
  const TokenList list = analyzed("RT @ann: They’re loving the ponies!!! :D #happy",
                                  {Tokenizer::kTweet, true, englishStopWords()});
  EXPECT_EQ(wordsOf(list), (Words{"’", "love", "poni", ":d", "happi"}));
  EXPECT_EQ(list.sources[1], (Span{19, 25}));
}

class EitherTokenizer : public testing::TestWithParam<Tokenizer> {};

INSTANTIATE_TEST_SUITE_P(Analyzer, EitherTokenizer,
                         testing::Values(Tokenizer::kUnicode, Tokenizer::kTweet));

TEST_P(EitherTokenizer, StopWordsMatchHoweverTheyAreWritten) {
  const TextSettings settings{
      GetParam(), false, {"THE", "Don’t", "E\u0301te\u0301", ":D", "", "Nevertheless"}};
  EXPECT_EQ(wordsOf(analyzed("The then don't ÉTÉ :D nevertheless neverthemore", settings)),
            (Words{"then", "neverthemore"}));
}

TEST_P(EitherTokenizer, StopWordsGoBeforeStemming) {
  EXPECT_EQ(wordsOf(analyzed("run running cats", {GetParam(), true, {"run"}})),
            (Words{"run", "cat"}));
}

TEST_P(EitherTokenizer, PropertiesHoldForRandomText) {
  const Words pieces = {"a",      "Word",   "ooo",    "ing",    " ",        " ",    "\n", ".",
                        ",",      "'",      ":",      ")",      "(",        "-",    "<",  ">",
                        "3",      "555",    "@",      "#",      "$",        "/",    "_",  "http://",
                        "www.",   ".com",   "&amp;",  "&#769;", "<br>",     "é",    "İ",  "Σ",
                        "½",      "好",     "ก",      "한",     "👩",        "🏽", "🇧",  "\u200D",
                        "\uFE0F", "\u0323", "\uFDFA", "\xFF",   "\xE2\x82", {'\0'}};
  std::mt19937 random(2);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (std::size_t count = random() % 40; count > 0; --count) {
      text += pieces[random() % pieces.size()];
    }
    ASSERT_EQ(tokenizerFault(GetParam(), text), "") << text;
    ASSERT_EQ(stemmerFault(text), "") << text;
  }
}

// A rule that searched from every token to the end would take minutes on each of these.
TEST_P(EitherTokenizer, LongRepetitiveTextsFinish) {
  for (const std::string_view piece : {"🎉😡", "x.", "y", "yY", "12", "<a", "a@", "a-", "&a", ". ",
                                       "(a", "8d", "a.co/(", "a.b@", "\u0301\u0323", "\uFDFA"}) {
    std::string text = "he";
    while (text.size() < 300'000) text += piece;
    text += " x.com a@b.co";
    const TokenList list = analyzed(text, {GetParam(), true, {}});
    ASSERT_FALSE(list.sources.empty()) << piece;
    EXPECT_EQ(list.sources.back(), spanOf(text.size() - 6, text.size())) << piece;
  }
}

}  // namespace
}  // namespace textlogit
