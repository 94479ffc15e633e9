#include <gtest/gtest.h>

#include "text/properties.hpp"

// The expected stems are those of NLTK 3.10.3.

namespace textlogit {
namespace {

void expectStems(const Words& words, const Words& expected) {
  Words stems;
  for (const std::string& word : words) stems.push_back(stemOf(word));
  EXPECT_EQ(stems, expected);
}

TEST(PorterStemmer, RemovesInflections) {
  expectStems({"caresses", "ponies", "cats", "feed", "agreed", "motoring", "sing", "conflated",
               "sized", "hopping", "falling", "filing", "happy"},
              {"caress", "poni", "cat", "feed", "agre", "motor", "sing", "conflat", "size", "hop",
               "fall", "file", "happi"});
}

TEST(PorterStemmer, RemovesDerivations) {
  expectStems({"relational", "digitizer", "vietnamization", "hopefulness", "triplicate",
               "electrical", "allowance", "replacement", "adoption", "opinion", "cease", "rate",
               "controlling", "generalizations"},
              {"relat", "digit", "vietnam", "hope", "triplic", "electr", "allow", "replac", "adopt",
               "opinion", "ceas", "rate", "control", "gener"});
}

TEST(PorterStemmer, FollowsNltkWhereItLeavesThePaper) {
  expectStems({"is", "skies", "dying", "news", "innings", "proceed", "ties", "died", "spied",
               "enjoy", "cry", "radically", "hopefully", "geology", "owed"},
              {"is", "sky", "die", "news", "inning", "proceed", "tie", "die", "spi", "enjoy", "cri",
               "radic", "hope", "geolog", "owe"});
}

TEST(PorterStemmer, CountsCharactersNotBytes) {
  expectStems({"és", "éies", "ñied", "éy", "aééing", "baéed", "naïvely"},
              {"és", "éie", "ñie", "éy", "aé", "baée", "naïv"});
}

}  // namespace
}  // namespace textlogit
