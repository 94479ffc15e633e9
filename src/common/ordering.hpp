#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "common/steps.hpp"

namespace textlogit {

/// Sorts `order`, a permutation, by one key of each item. Equal keys keep their order.
Steps sortStably(std::vector<std::uint32_t>& order, std::span<const std::uint64_t> keys);

/// The numbers 0 to `keys.size()` − 1 by rising key, or the first `count` of them. Equal keys keep
/// their order.
std::vector<std::uint32_t> orderBy(std::span<const std::uint64_t> keys,
                                   std::size_t count = SIZE_MAX);

template <class KeyOf>
std::vector<std::uint32_t> orderBy(std::size_t size, KeyOf keyOf, std::size_t count = SIZE_MAX) {
  std::vector<std::uint64_t> keys(size);
  for (std::size_t i = 0; i < size; ++i) keys[i] = keyOf(i);
  return orderBy(keys, count);
}

/// A key that sorts as the number does.
inline std::uint64_t sortKey(double number) {
  const auto bits = std::bit_cast<std::uint64_t>(number);
  return std::signbit(number) ? ~bits : bits | std::uint64_t{1} << 63;
}

/// The places of the `count` largest numbers, largest first. Equal numbers keep their order.
std::vector<std::uint32_t> orderFalling(std::span<const double> numbers,
                                        std::size_t count = SIZE_MAX);

}  // namespace textlogit
