#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/edition.hpp"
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
  Edition edition = kLatestEdition;

  /// Whether a word is related to its spelling without accents, and a number to its shape. The
  /// tweet tokenizer's words are NLTK's, and stay as they are.
  [[nodiscard]] bool generalizes() const { return edition > 1 && tokenizer == Tokenizer::kUnicode; }

  /// The texts that an entry of a word list matches, the entry first.
  [[nodiscard]] std::vector<std::string> spellings(std::string_view entry) const;
};

/// Text to tokens: tokenizes, drops stop words, then stems.
class Analyzer {
 public:
  explicit Analyzer(const TextSettings& settings);

  /// Replaces the tokens of `out`. `text` may be any bytes.
  void analyze(std::string_view text, TokenList& out) {
    tokenize(text, out);
    if (!stopWords_.empty()) dropStopWords(out);
    if (stems_) stem(out);
  }

  /// The same, but the stop words stay until `dropStopWords` is called.
  void analyzeWithStopWords(std::string_view text, TokenList& out) {
    tokenize(text, out);
    if (stems_) stem(out);
  }
  /// Returns the former place of each token that is left. Valid until the next text.
  std::span<const std::uint32_t> dropStopWords(TokenList& list) const;

 private:
  void tokenize(std::string_view text, TokenList& out) {
    if (tokenizer_ == Tokenizer::kUnicode) {
      unicodeTokenizer_.tokenize(text, out);
    } else {
      tweetTokenizer_.tokenize(text, out);
    }
    if (!stopWords_.empty()) findStopWords(out);
  }
  void findStopWords(const TokenList& list);
  static void stem(TokenList& list);
  bool isStopWord(std::string_view token);

  Tokenizer tokenizer_;
  Edition edition_;
  bool stems_;
  UnicodeTokenizer unicodeTokenizer_;
  TweetTokenizer tweetTokenizer_;
  WordSet stopWords_;
  /// Set for tweets, whose tokens are not in normal form, if a stop word lies outside ASCII.
  bool normalizesTokens_ = false;
  std::string scratch_;
  /// The places of the present text's tokens that are no stop words.
  std::vector<std::uint32_t> kept_;
  std::size_t keptCount_ = 0;
};

}  // namespace textlogit
