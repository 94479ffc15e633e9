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

inline Chunk inRange(Chunk chunk, signed char first, signed char last) {
  return (chunk >= first) & (chunk <= last);
}

inline Chunk toLowerAscii(Chunk chunk) { return chunk | (inRange(chunk, 'A', 'Z') & 0x20); }

/// The index of the first negative lane, or 16.
inline std::size_t firstLane(Chunk lanes) {
#ifdef __wasm_simd128__
  return std::countr_zero(__builtin_wasm_bitmask_i8x16(lanes) | 1U << kChunkSize);
#else
  static_assert(std::endian::native == std::endian::little);
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2> >(lanes);
  constexpr std::uint64_t kSigns = 0x8080808080808080;
  const int low = std::countr_zero(halves[0] & kSigns);
  const int high = std::countr_zero(halves[1] & kSigns);
  return static_cast<std::size_t>(low < 64 ? low : 64 + high) / 8;
#endif
}

}  // namespace textlogit
