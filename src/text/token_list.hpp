#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace textlogit {

/// A half-open range of bytes.
struct Span {
  /// Leaves both unset, so that making room in a list costs nothing.
  Span() {}
  constexpr Span(std::uint32_t first, std::uint32_t last) : start(first), end(last) {}

  std::uint32_t start;
  std::uint32_t end;

  bool operator==(const Span&) const = default;
};

/// What a tokenizer writes. One list is reused from text to text, so that nothing is allocated.
struct TokenList {
  /// Bytes that may be read, whatever they hold, past the end of any token.
  static constexpr std::size_t kPadding = 16;

  /// Holds the tokens' normalised UTF-8, and at least `kPadding` bytes after the last.
  std::string buffer;
  /// Each token's place in `buffer`. No token is empty, and no two overlap.
  std::vector<Span> tokens;
  /// Each token's place in the original text. Filled only when `keepsSources` is set.
  std::vector<Span> sources;
  bool keepsSources = false;
  /// The tokens that may have accents, in order. Only the Unicode tokenizer looks for them.
  std::vector<std::uint32_t> accented;

  [[nodiscard]] std::size_t size() const { return tokens.size(); }

  [[nodiscard]] std::string_view operator[](std::size_t i) const {
    return {buffer.data() + tokens[i].start, tokens[i].end - tokens[i].start};
  }
};

}  // namespace textlogit
