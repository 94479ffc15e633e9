#pragma once

#include <span>
#include <vector>

#include "features/key_table.hpp"

namespace textlogit {

/// A listed word or phrase in a text.
struct Cue {
  /// What its list says of it; 0 for no cue.
  std::uint32_t value = 0;
  /// The place after its last token.
  std::size_t end = 0;
};

/// Finds *cues*: words and phrases that tell how to read the text around them.
class CueTable {
 public:
  explicit CueTable(std::size_t expected = 0) : runs_(expected) {}

  /// The value of the cue that the tokens from `first` on make, for the caller to set.
  std::uint32_t& add(const TokenList& tokens, std::size_t first = 0);

  /// The longest cue that starts there. WebAssembly would copy a span through memory.
  [[nodiscard]] Cue at(const std::span<const Key>& tokens, std::size_t start) const;
  /// The value of a token on its own.
  [[nodiscard]] std::uint32_t valueOf(Key token) const { return values_[runs_.find(token)]; }

 private:
  /// The cues, and each run of tokens with which one starts.
  KeyTable runs_;
  std::vector<std::uint32_t> values_{0};
  std::size_t longest_ = 1;
};

}  // namespace textlogit
