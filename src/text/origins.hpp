#pragma once

#include <cstdint>
#include <vector>

#include "text/token_list.hpp"

namespace textlogit {

/// For each byte of a rewritten text, where in the original the character that it came from starts.
/// Never decreases. One last entry holds the original's size.
using Origins = std::vector<std::uint32_t>;

/// The part of the original behind the rewritten bytes [start, end), with whatever was dropped
/// after them. Where one character became several tokens, each of them gets all of it.
inline Span sourceOf(const Origins& origins, std::size_t start, std::size_t end) {
  const std::uint32_t last = origins[end - 1];
  while (origins[end] == last) ++end;
  return {origins[start], origins[end]};
}

}  // namespace textlogit
