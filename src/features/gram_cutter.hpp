#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "features/repeat_finder.hpp"
#include "features/settings.hpp"
#include "features/word.hpp"

namespace textlogit {

/// Cuts a word, padded with a space at each end, into character n-grams.
class GramCutter {
 public:
  /// A word's own feature counts for as much as this many n-grams.
  static constexpr float kOwnSize = 4;

  explicit GramCutter(NgramRange range) : range_(range) {}

  /// Makes `word` the present one, and returns its size: what it adds to the squared length of a
  /// row. A word in a scope has its size but no n-grams, which would carry the plain word's
  /// meaning.
  float cut(Word word);

  /// The present word's n-grams, shortest first. A repeat is `kEmptyKey`, which no table holds.
  [[nodiscard]] std::span<const Key> keys() const { return {keys_.data(), grams_}; }

  /// Appends to `texts` the UTF-8 of the n-gram at that place in `keys`.
  void store(std::size_t gram, Strings& texts) const;

 private:
  void blankRepeats();

  NgramRange range_;
  std::size_t length_ = 0;
  std::size_t grams_ = 0;
  std::vector<char32_t> characters_;
  /// A polynomial hash of each prefix, from which that of any n-gram follows.
  std::vector<std::uint64_t> prefixes_;
  std::vector<Key> keys_;
  std::vector<std::uint8_t> isFirst_;
  RepeatFinder repeats_;
};

/// The key that `cut` gives to an n-gram.
Key gramKey(std::string_view gram);

}  // namespace textlogit
