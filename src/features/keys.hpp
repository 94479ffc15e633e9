#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>

#include "text/ascii.hpp"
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

/// The key of a run of words with one more. Their keys are well mixed, so this need not mix them
/// again, in runs of up to 64. It takes SIMD vectors of keys too.
template <class Keys>
constexpr Keys joinKeys(Keys run, Keys word) {
  return (run << 23 | run >> 41) ^ word;
}

inline constexpr std::size_t kBlockOfKey = kChunkSize;
static_assert(kBlockOfKey <= TokenList::kPadding);

/// The key of a sequence with the first `size` bytes of a block.
[[gnu::always_inline]] inline Key keyOfBlock(Key sequence, Chunk block, std::size_t size) {
  constexpr Chunk kPlaces{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  using Halves = std::uint64_t __attribute__((vector_size(kBlockOfKey)));
  const auto halves = std::bit_cast<Halves>(block & (kPlaces < static_cast<signed char>(size)));
  return extendKey(extendKey(sequence, halves[0] + size), halves[1]);
}

/// The key of a word of `size` bytes, given the block at each place.
template <class BlockAt>
[[gnu::flatten]] Key keyOfBlocks(std::size_t size, BlockAt blockAt) {
  Key key = kEmptyKey;
  for (std::size_t at = 0; at < size; at += kBlockOfKey) {
    key = keyOfBlock(key, blockAt(at), std::min(size - at, kBlockOfKey));
  }
  return key;
}

/// The key of a token of a `TokenList`, whose padding lets a whole block be read.
inline Key keyOfPadded(std::string_view word) {
  return keyOfBlocks(word.size(), [&](std::size_t at) { return loadChunk(word.data() + at); });
}

/// The same key for a word that lies anywhere.
Key keyOf(std::string_view word);

}  // namespace textlogit
