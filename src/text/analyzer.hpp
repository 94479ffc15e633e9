#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/token_list.hpp"
#include "text/tweet_tokenizer.hpp"
#include "text/unicode_tokenizer.hpp"
#include "text/word_set.hpp"

namespace textlogit {

enum class Tokenizer : std::uint8_t { kUnicode, kTweet };

/// `{kTweet, true, englishStopWords()}` is the course's `processTweet`.
struct TextSettings {
  Tokenizer tokenizer = Tokenizer::kUnicode;
  bool stem = false;
  /// These match in any letter case, composed or decomposed, and with any apostrophe.
  std::vector<std::string> stopWords;
  /// Which rules of reading apply. A model keeps those that it was first trained with, since its
  /// weights depend on them: 1 for models that stem from format 1.
  std::uint32_t edition = kLatestEdition;

  static constexpr std::uint32_t kLatestEdition = 2;
};

/// Text to tokens: tokenizes, drops stop words, then stems.
class Analyzer {
 public:
  explicit Analyzer(const TextSettings& settings);

  /// Replaces the tokens of `out`. `text` may be any bytes.
  void analyze(std::string_view text, TokenList& out);

 private:
  void dropStopWords(TokenList& list);
  bool isStopWord(std::string_view token);
  /// Valid until the next call.
  std::string_view normalized(std::string_view word);

  Tokenizer tokenizer_;
  bool stems_;
  UnicodeTokenizer unicodeTokenizer_;
  TweetTokenizer tweetTokenizer_;
  WordSet stopWords_;
  /// Set for tweets, whose tokens are not in normal form, if a stop word lies outside ASCII.
  bool normalizesTokens_ = false;
  std::string scratch_;
};

}  // namespace textlogit
