#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

// Tests on ASCII, one byte or sixteen at a time.

namespace textlogit {

/// A set of bytes, made at compile time.
class ByteSet {
 public:
  constexpr explicit ByteSet(std::string_view members) { add(members); }

  [[nodiscard]] constexpr ByteSet with(std::string_view members) const {
    ByteSet wider = *this;
    wider.add(members);
    return wider;
  }

  [[nodiscard]] constexpr bool has(char byte) const {
    return members_[static_cast<unsigned char>(byte)];
  }

  /// The first place from `at` that holds no member. The text must end in such a byte.
  [[nodiscard]] constexpr std::size_t skip(const char* text, std::size_t at) const {
    while (has(text[at])) ++at;
    return at;
  }

 private:
  constexpr void add(std::string_view members) {
    for (const char byte : members) members_[static_cast<unsigned char>(byte)] = true;
  }

  std::array<bool, 256> members_{};
};

inline constexpr ByteSet kDigits("0123456789");
inline constexpr ByteSet kLetters("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
inline constexpr ByteSet kLettersAndDigits = kLetters.with("0123456789");
inline constexpr ByteSet kHandleBytes = kLettersAndDigits.with("_");

constexpr char toLowerAscii(char byte) {
  return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + ('a' - 'A')) : byte;
}

/// Whether `text` starts with `prefix`, which is in lower case, in any letter case.
constexpr bool startsWithAnyCase(std::string_view text, std::string_view prefix) {
  if (text.size() < prefix.size()) return false;
  for (std::size_t i = 0; i < prefix.size(); ++i) {
    if (toLowerAscii(text[i]) != prefix[i]) return false;
  }
  return true;
}

inline constexpr std::size_t kChunkSize = 16;

/// Sixteen bytes in a SIMD register. A comparison sets each lane to 0 or -1. Lanes are signed, so
/// bytes outside ASCII are negative.
using Chunk = signed char __attribute__((vector_size(kChunkSize)));

inline Chunk loadChunk(const char* bytes) {
  Chunk chunk;
  std::memcpy(&chunk, bytes, kChunkSize);
  return chunk;
}

/// The chunk at `at`, for text with no padding. Lanes past the end are 0.
inline Chunk loadChunk(std::string_view text, std::size_t at) {
  const std::size_t left = text.size() - at;
  if (left >= kChunkSize) return loadChunk(text.data() + at);
  std::array<char, 2 * kChunkSize> padded{};
  if (text.size() < kChunkSize) {
    for (std::size_t i = 0; i < left; ++i) padded[i] = text[at + i];
    return loadChunk(padded.data());
  }
  std::memcpy(padded.data(), text.data() + text.size() - kChunkSize, kChunkSize);
  return loadChunk(padded.data() + kChunkSize - left);
}

inline void storeChunk(char* bytes, Chunk chunk) { std::memcpy(bytes, &chunk, kChunkSize); }

/// Zeroes `size` bytes, and the rest of their last chunk. For a `memset`, into which plain stores
/// would be merged, V8 makes a slow call out of WebAssembly.
inline void clearChunks(void* bytes, std::size_t size) {
  struct [[gnu::packed, gnu::may_alias]] Unaligned {
    Chunk chunk;
  };
  auto* const chunks = static_cast<volatile Unaligned*>(bytes);
  for (std::size_t i = 0; i * kChunkSize < size; ++i) chunks[i].chunk = Chunk{};
}

inline Chunk inRange(Chunk chunk, signed char first, signed char last) {
  return (chunk >= first) & (chunk <= last);
}

inline Chunk toLowerAscii(Chunk chunk) { return chunk | (inRange(chunk, 'A', 'Z') & 0x20); }

/// Bit i is set if lane i is negative.
inline std::uint32_t laneBits(Chunk lanes) {
#ifdef __wasm_simd128__
  return __builtin_wasm_bitmask_i8x16(lanes);
#else
  static_assert(std::endian::native == std::endian::little);
  // The product gathers the sign bits of eight bytes in its top byte.
  const auto gather = [](std::uint64_t half) {
    return static_cast<std::uint32_t>((half & 0x8080808080808080) * 0x0002040810204081 >> 56);
  };
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2> >(lanes);
  return gather(halves[0]) | gather(halves[1]) << 8;
#endif
}

/// The index of the first negative lane, or 16.
inline std::size_t firstLane(Chunk lanes) {
  return std::countr_zero(laneBits(lanes) | 1U << kChunkSize);
}

/// Up to the first NUL or the end. WebAssembly's C library would take far longer.
[[gnu::flatten]] inline std::size_t lengthUpToNul(std::string_view text) {
  for (std::size_t length = 0;; length += kChunkSize) {
    const std::size_t lane = firstLane(loadChunk(text, length) == 0);
    if (lane < kChunkSize) return length + lane;
  }
}

}  // namespace textlogit
