#pragma once

#include <cstddef>
#include <string_view>

#include "text/unicode.hpp"

namespace textlogit {

/// Finds the tokens that the pattern of NLTK's `TweetTokenizer` finds, without backtracking. Each
/// rule takes the place where a token might start, and returns its end or `kNoMatch`.
class TweetGrammar {
 public:
  static constexpr std::size_t kNoMatch = 0;

  /// `text` is what `cleanTweet` wrote.
  explicit TweetGrammar(std::string_view text) : text_(text.data()), size_(text.size()) {}

  /// The first rule that matches decides; only white space matches none. `start` must never go
  /// back from one call to the next.
  std::size_t tokenEnd(std::size_t start);

  [[nodiscard]] bool holdsEmoticon(std::size_t start, std::size_t end) const;

 private:
  std::size_t link(std::size_t start);
  [[nodiscard]] std::size_t schemeEnd(std::size_t start) const;
  [[nodiscard]] std::size_t hostAndSlashEnd(std::size_t start) const;
  [[nodiscard]] std::size_t pathEnd(std::size_t start) const;
  [[nodiscard]] std::size_t parenthesesEnd(std::size_t start) const;
  [[nodiscard]] std::size_t bareHost(std::size_t start) const;
  [[nodiscard]] std::size_t phoneNumber(std::size_t start) const;
  [[nodiscard]] std::size_t phoneGroup(std::size_t start, std::size_t digits) const;
  [[nodiscard]] std::size_t emoticon(std::size_t start, std::size_t limit) const;
  std::size_t tag(std::size_t start);
  [[nodiscard]] std::size_t arrow(std::size_t start) const;
  std::size_t emailAddress(std::size_t start);
  [[nodiscard]] std::size_t emojiSequence(std::size_t start) const;
  [[nodiscard]] std::size_t flag(std::size_t start) const;
  [[nodiscard]] std::size_t compoundWord(std::size_t start) const;
  [[nodiscard]] std::size_t number(std::size_t start) const;
  [[nodiscard]] std::size_t ellipsis(std::size_t start) const;

  [[nodiscard]] std::string_view view() const { return {text_, size_}; }
  /// Reads the character at `at` and moves past it. Past the end, that is a line feed.
  char32_t read(std::size_t& at) const;
  [[nodiscard]] char32_t peek(std::size_t at) const { return read(at); }
  /// The end of a run of characters with this property, or `kNoMatch` if there is none.
  [[nodiscard]] std::size_t runOf(CharProperty property, std::size_t start) const;

  const char* text_;
  std::size_t size_;
  // What three rules need further on, remembered so that each stretch of text is searched once.
  std::size_t nextDomainDot_ = 0;
  std::size_t nextAtSign_ = 0;
  std::size_t nextTagEnd_ = 0;
};

}  // namespace textlogit
