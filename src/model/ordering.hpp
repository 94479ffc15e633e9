#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "model/parameters.hpp"

namespace textlogit {

/// The numbers 0 to `keys.size()` − 1 by rising key. Equal keys keep their order.
std::vector<std::uint32_t> orderBy(std::span<const std::uint64_t> keys);

template <class KeyOf>
std::vector<std::uint32_t> orderBy(std::size_t size, KeyOf keyOf) {
  std::vector<std::uint64_t> keys(size);
  for (std::size_t i = 0; i < size; ++i) keys[i] = keyOf(i);
  return orderBy(keys);
}

/// A key that sorts as the number does.
inline std::uint64_t sortKey(double number) {
  const auto bits = std::bit_cast<std::uint64_t>(number);
  return std::signbit(number) ? ~bits : bits | std::uint64_t{1} << 63;
}

/// The places of the numbers, largest first. Equal numbers keep their order.
std::vector<std::uint32_t> orderFalling(std::span<const double> numbers);

/// Puts every kind of term in the order of a model file.
void sortTerms(Parameters& parameters);

/// Gives the words of phrases and tallies their new numbers.
void renumberWords(Parameters& parameters, std::span<const std::uint32_t> newNumbers);

}  // namespace textlogit
