#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace textlogit {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;
inline constexpr char32_t kLastCodePoint = 0x10FFFF;
inline constexpr std::size_t kMaxUtf8Length = 4;

constexpr bool isAscii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
constexpr bool isContinuation(char byte) { return (static_cast<unsigned char>(byte) >> 6) == 2; }
constexpr bool isSurrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

/// Such characters are rare, and one copy of this keeps the engines small.
[[gnu::noinline]] inline char32_t decodeFourBytes(const char* bytes) {
  char32_t code = bytes[0] & 0x0F;
  for (std::size_t i = 1; i < 4; ++i) {
    if (!isContinuation(bytes[i])) return kReplacementCharacter;
    code = code << 6 | (bytes[i] & 0x3F);
  }
  return code < 0x10000 || code > kLastCodePoint ? kReplacementCharacter : code;
}

/// Reads the code point at `at`, which must lie inside `text`, and moves past it. A byte that
/// starts no well-formed sequence reads as U+FFFD.
[[gnu::always_inline]] inline char32_t decodeUtf8(std::string_view text, std::size_t& at) {
  const char32_t lead = static_cast<unsigned char>(text[at++]);
  if (lead < 0x80) return lead;
  const std::size_t left = text.size() - at;
  // A continuation byte gives its six bits; any other byte gives more than 0x3F.
  const auto bits = [&](std::size_t i) -> char32_t {
    return static_cast<unsigned char>(text[at + i]) ^ 0x80U;
  };
  if (lead < 0xE0) {
    if (lead < 0xC2 || left < 1 || bits(0) > 0x3F) return kReplacementCharacter;
    const char32_t code = (lead & 0x1F) << 6 | bits(0);
    at += 1;
    return code;
  }
  if (lead < 0xF0) {
    if (left < 2 || (bits(0) | bits(1)) > 0x3F) return kReplacementCharacter;
    const char32_t code = (lead & 0x0F) << 12 | bits(0) << 6 | bits(1);
    if (code < 0x800 || isSurrogate(code)) return kReplacementCharacter;
    at += 2;
    return code;
  }
  const char32_t code = left < 3 ? kReplacementCharacter : decodeFourBytes(&text[at - 1]);
  at += code == kReplacementCharacter ? 0 : 3;
  return code;
}

/// The end of the run from `at` of no more than `most` code points that pass `test`.
template <typename Test>
std::size_t skipWhile(std::string_view text, std::size_t at, Test test,
                      std::size_t most = std::string_view::npos) {
  for (std::size_t next = at; most > 0 && at < text.size() && test(decodeUtf8(text, next));
       --most) {
    at = next;
  }
  return at;
}

/// The start of the code point that ends at `at`, which must be above 0.
inline std::size_t startOfPrevious(std::string_view text, std::size_t at) {
  do {
    --at;
  } while (at > 0 && isContinuation(text[at]));
  return at;
}

/// Reads the code point that ends at `at`, and moves to its start.
inline char32_t decodeUtf8Before(std::string_view text, std::size_t& at) {
  at = startOfPrevious(text, at);
  std::size_t start = at;
  return decodeUtf8(text, start);
}

/// Writes one to four bytes, and returns how many.
inline std::size_t encodeUtf8(char32_t code, char* out) {
  const auto tail = [code](int shift) { return static_cast<char>(0x80 | (code >> shift & 0x3F)); };
  if (code < 0x80) {
    out[0] = static_cast<char>(code);
    return 1;
  }
  if (code < 0x800) {
    out[0] = static_cast<char>(0xC0 | code >> 6);
    out[1] = tail(0);
    return 2;
  }
  if (code < 0x10000) {
    out[0] = static_cast<char>(0xE0 | code >> 12);
    out[1] = tail(6);
    out[2] = tail(0);
    return 3;
  }
  out[0] = static_cast<char>(0xF0 | code >> 18);
  out[1] = tail(12);
  out[2] = tail(6);
  out[3] = tail(0);
  return 4;
}

[[gnu::noinline]] inline void appendUtf8(std::string& text, char32_t code) {
  const std::size_t size = text.size();
  text.resize(size + kMaxUtf8Length);
  text.resize(size + encodeUtf8(code, &text[size]));
}

}  // namespace textlogit
