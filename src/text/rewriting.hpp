#pragma once

#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include "text/token_list.hpp"

// Each tokenizer first rewrites the text into a buffer, and then scans that.

namespace textlogit {

/// How many zero bytes follow a rewritten text, so that a scanner may look ahead.
inline constexpr std::size_t kLookahead = 80;

/// A buffer never shrinks, so that most texts allocate and clear nothing.
inline void growTo(std::string& buffer, std::size_t size) {
  if (buffer.size() < size) buffer.resize(size);
}

inline Span spanOf(std::size_t start, std::size_t end) {
  return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(end)};
}

/// For each byte of a rewritten text, where in the original the character that it came from starts.
/// Never decreases. The entry after the last byte's holds the original's size.
using Origins = std::vector<std::uint32_t>;

/// Records `count` bytes that were copied one for one from `start`.
inline void appendCopied(Origins& origins, std::size_t start, std::size_t count) {
  origins.resize(origins.size() + count);
  std::iota(origins.end() - static_cast<std::ptrdiff_t>(count), origins.end(),
            static_cast<std::uint32_t>(start));
}

/// The part of the original behind the rewritten bytes [start, end), with whatever was dropped
/// after them. Where one character became several tokens, each of them gets all of it.
inline Span sourceOf(const Origins& origins, std::size_t start, std::size_t end) {
  const std::uint32_t last = origins[end - 1];
  while (origins[end] == last) ++end;
  return {origins[start], origins[end]};
}

}  // namespace textlogit
