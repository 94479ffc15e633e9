#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "features/keys.hpp"

namespace textlogit {

/// Finds the repeats in a list of keys. Starting afresh costs nothing: each slot names its round.
/// On lists of 20 in WebAssembly, it is 4 times as fast as a cleared `KeyTable`, and 14 times as
/// fast as std::unordered_set.
class RepeatFinder {
 public:
  /// Writes 1 for the first occurrence of each key and 0 for the others. Returns the sum.
  std::size_t markFirsts(const Key* keys, std::size_t count, std::uint8_t* isFirst);

 private:
  std::vector<std::uint64_t> slots_;
  std::uint32_t round_ = 0;
};

}  // namespace textlogit
