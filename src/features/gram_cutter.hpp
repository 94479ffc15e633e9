#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "features/key_set.hpp"
#include "features/word.hpp"
#include "text/utf8.hpp"

namespace textlogit {

/// Cuts a word, padded with a space at each end, into character n-grams.
class GramCutter {
 public:
  /// A word's own feature counts for as much as this many n-grams.
  static constexpr float kOwnSize = 4;

  explicit GramCutter(NgramRange range) : range_(range) {}

  /// Calls `visit(key, characters)` for each distinct n-gram, and returns the word's size: what it
  /// adds to the squared length of a row. A word in a scope has its size but no n-grams, which
  /// would carry the meaning of the plain word.
  template <class Visit>
  float cut(Word word, Visit visit) {
    if (range_.max == 0) return kOwnSize;
    if (characters_.size() < word.token.size() + 2) characters_.resize(word.token.size() + 2);
    std::size_t length = 0;
    characters_[length++] = U' ';
    for (std::size_t at = 0; at < word.token.size();) {
      characters_[length++] = decodeUtf8(word.token, at);
    }
    characters_[length++] = U' ';

    seen_.restart(length * (range_.max - range_.min + 1));
    std::size_t grams = 0;
    for (std::size_t start = 0; start + range_.min <= length; ++start) {
      const std::size_t longest = std::min<std::size_t>(range_.max, length - start);
      grams += longest - range_.min + 1;
      if (word.scope != Scope::kPlain) continue;
      Key key = kEmptyKey;
      for (std::size_t size = 1; size <= longest; ++size) {
        key = extendKey(key, characters_[start + size - 1]);
        if (size < range_.min || !seen_.insert(key)) continue;
        visit(key, std::u32string_view(&characters_[start], size));
      }
    }
    return kOwnSize + static_cast<float>(grams);
  }

 private:
  NgramRange range_;
  std::vector<char32_t> characters_;
  KeySet seen_;
};

/// The key that `cut` gives to an n-gram.
inline Key gramKey(std::string_view gram) {
  Key key = kEmptyKey;
  for (std::size_t at = 0; at < gram.size();) key = extendKey(key, decodeUtf8(gram, at));
  return key;
}

}  // namespace textlogit
