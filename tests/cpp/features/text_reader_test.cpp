#include "features/text_reader.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace textlogit {
namespace {

std::vector<std::string> randomTokens(std::mt19937& random) {
  const std::vector<std::string> choices{"not", "but", ",", ".", "a", "b", "c", "d", "e", "f"};
  std::vector<std::string> tokens(random() % 16);
  for (std::string& token : tokens) token = choices[random() % choices.size()];
  return tokens;
}

std::string joined(const std::vector<std::string>& tokens) {
  std::string text;
  for (const std::string& token : tokens) text += token + ' ';
  return text;
}

/// The rules as they are worded, for one token at a time.
Scope scopeByTheRules(const std::vector<std::string>& tokens, std::size_t at) {
  const auto isWord = [&](std::size_t i) { return tokens[i].size() == 1 && tokens[i][0] >= 'a'; };
  for (std::size_t i = at; i > 0 && at - i < 4 && isWord(i); --i) {
    if (tokens[i - 1] == "not") return Scope::kNegated;
  }
  for (std::size_t i = at; i < tokens.size() && tokens[i] != "."; ++i) {
    if (tokens[i] == "but") return i == at ? Scope::kPlain : Scope::kConceded;
  }
  return Scope::kPlain;
}

TEST(TextReader, GivesEachTokenTheScopeThatTheRulesDo) {
  FeatureSettings settings;
  settings.negators = {"not"};
  settings.contrastWords = {"but"};
  TextReader reader(settings);
  std::mt19937 random(4);
  for (int round = 0; round < 2000; ++round) {
    const std::vector<std::string> tokens = randomTokens(random);
    reader.read(joined(tokens));
    ASSERT_EQ(reader.size(), tokens.size());
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const Word expected{tokens[i], scopeByTheRules(tokens, i)};
      ASSERT_EQ(reader.wordAt(i).scope, expected.scope) << joined(tokens) << i;
      ASSERT_EQ(reader.wordKeys()[i], expected.key());
    }
  }
}

std::string wordsOf(const FeatureSettings& settings, std::string_view text) {
  TextReader reader(settings);
  reader.read(text);
  std::string words;
  for (std::size_t i = 0; i < reader.size(); ++i) {
    EXPECT_EQ(reader.wordKeys()[i], reader.wordAt(i).key());
    words += readable(reader.wordAt(i)) + ' ';
  }
  return words;
}

TEST(TextReader, StopWordsChangeNoOtherWordsScope) {
  FeatureSettings all;
  all.negators = {"not", "a b"};
  all.contrastWords = {"but", "c a"};
  all.postNegators = {"not", "c c"};
  all.wishes = {"b b"};
  all.scopeEnds = {"not ... c"};
  FeatureSettings fewer = all;
  fewer.text.stopWords = {"a", ",", "."};
  TextReader reader(all);
  std::mt19937 random(6);
  for (int round = 0; round < 500; ++round) {
    const std::string text = joined(randomTokens(random));
    reader.read(text);
    std::string expected;
    for (std::size_t i = 0; i < reader.size(); ++i) {
      const Word word = reader.wordAt(i);
      if (word.token.find_first_of("a,.") != 0) expected += readable(word) + ' ';
    }
    ASSERT_EQ(wordsOf(fewer, text), expected) << text;
  }
}

TEST(TextReader, Edition1KeepsItsRules) {
  FeatureSettings settings;
  settings.text = {.stopWords = {"."}, .edition = 1};
  settings.negators = {"no way"};
  EXPECT_EQ(wordsOf(settings, "this way up. ok™"), "this way NOT_up NOT_oktm ");
  EXPECT_EQ(
      wordsOf(settings, joined({"a1b2c3d4e5f6a7b8c9d0a1b2c3d4e5f6a7b8c9d0a1b2c3d4e5f6a7b8c9d0"}))
          .size(),
      61);
}

TEST(Word, ComesBackFromStorageWhateverItStartsWith) {
  for (const char* token : {"a", "\t🏽", "\v🏽", " 🏽"}) {
    for (const Scope scope : {Scope::kPlain, Scope::kNegated, Scope::kConceded, Scope::kWished}) {
      Strings words;
      Word{token, scope}.storeIn(words);
      EXPECT_EQ(Word::stored(words[0]).token, token);
      EXPECT_EQ(Word::stored(words[0]).scope, scope);
    }
  }
}

TEST(TextReader, HasAPhraseForEachRunAndCountsItOnce) {
  std::mt19937 random(5);
  for (const NgramRange range : {NgramRange{1, 1}, {1, 2}, {2, 2}, {1, 4}, {3, 5}, {8, 8}}) {
    FeatureSettings settings;
    settings.wordNgrams = range;
    TextReader reader(settings);
    for (int round = 0; round < 100; ++round) {
      const std::vector<std::string> tokens = randomTokens(random);
      std::vector<Key> words{kEmptyKey};
      for (const std::string& token : tokens) words.push_back(keyOf(token));
      if (!tokens.empty()) words.push_back(kEmptyKey);
      std::vector<Key> expected;
      for (std::size_t length = std::max(range.min, 2U); length <= range.max; ++length) {
        for (std::size_t first = 0; first + length <= words.size(); ++first) {
          Key& key = expected.emplace_back(words[first]);
          for (std::size_t i = 1; i < length; ++i) key = joinKeys(key, words[first + i]);
        }
      }
      reader.read(joined(tokens));
      ASSERT_EQ(std::vector(reader.phraseKeys().begin(), reader.phraseKeys().end()), expected);

      std::set<Key> seen;
      for (std::size_t i = 0; i < expected.size(); ++i) {
        ASSERT_EQ(reader.countOfPhrase(i) == 1, seen.insert(expected[i]).second) << joined(tokens);
      }
      const std::span<const Key> counted = reader.countedPhraseKeys();
      ASSERT_EQ(counted.size(), seen.size());
      ASSERT_EQ(decltype(seen)(counted.begin(), counted.end()), seen);
    }
  }
}

}  // namespace
}  // namespace textlogit
