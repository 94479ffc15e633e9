#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "text/token_list.hpp"

namespace textlogit {

/// A hash that stands for a word, a phrase or a character n-gram in memory. Files hold the text
/// itself, so the hash is free to change.
using Key = std::uint64_t;

/// The key of the empty sequence, and of the edge that stands before and after a text.
constexpr Key kEmptyKey = 0x2545F4914F6CDD1DULL;

/// The key of a sequence with one more item.
constexpr Key extendKey(Key sequence, std::uint64_t item) {
  const std::uint64_t product = (std::rotl(sequence, 23) ^ item) * 0x9E3779B97F4A7C15ULL;
  return product ^ (product >> 32);
}

/// The key of a token of a `TokenList`, whose padding lets short words be read without a branch.
inline Key keyOfPadded(std::string_view word) {
  constexpr std::size_t kBlock = TokenList::kPadding;
  static constexpr auto kMasks = [] {
    std::array<std::uint8_t, 2 * kBlock> masks{};
    for (std::size_t i = 0; i < kBlock; ++i) masks[i] = 0xFF;
    return masks;
  }();
  const auto load = [](const void* bytes) {
    std::uint64_t value = 0;
    std::memcpy(&value, bytes, sizeof value);
    return value;
  };

  Key key = kEmptyKey + word.size();
  for (; word.size() > kBlock; word.remove_prefix(kBlock)) {
    key = extendKey(extendKey(key, load(word.data())), load(word.data() + 8));
  }
  const std::uint8_t* mask = kMasks.data() + kBlock - word.size();
  key = extendKey(key, load(word.data()) & load(mask));
  return extendKey(key, load(word.data() + 8) & load(mask + 8));
}

/// The same key for a word that lies anywhere.
Key keyOf(std::string_view word);

}  // namespace textlogit
