#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace textlogit {

/// SplitMix64. Unlike `std::shuffle`, it gives the same order with every standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed = 0) : state_(seed) {}

  /// A number from 0 to `bound` − 1.
  std::uint32_t below(std::size_t bound) {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15ULL;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9ULL;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBULL;
    return static_cast<std::uint32_t>(((z >> 32) * bound) >> 32);
  }

  void shuffle(std::vector<std::uint32_t>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace textlogit
