#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "features/keys.hpp"

namespace textlogit {

/// Numbers keys from 1, in the order of their arrival.
///
/// A key's high bits choose a bucket of four slots, which are compared at once, so that a hit and a
/// miss take the same branches. A slot keeps the low 32 bits: two keys are mistaken for each other
/// in fewer than one look-up in a billion.
class KeyTable {
 public:
  explicit KeyTable(std::size_t expected = 0);

  /// The key's number, or 0.
  [[nodiscard, gnu::always_inline]] std::uint32_t find(Key key) const {
    for (std::size_t place = placeOf(key);; place = (place + 1) & mask_) {
      const Bucket& bucket = buckets_[place];
      const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(
          bucket.numbers & std::bit_cast<Slots>(bucket.tags == static_cast<std::uint32_t>(key)));
      const std::uint64_t both = halves[0] | halves[1];
      const auto number = static_cast<std::uint32_t>(both | both >> 32);
      // Only a miss in a full bucket goes on. As one comparison, that is one rare branch.
      if (bucket.numbers[3] * static_cast<std::uint32_t>(number == 0) == 0) return number;
    }
  }

  /// The key's number, which is `size()` if it is new.
  [[gnu::always_inline]] std::uint32_t insert(Key key) {
    const std::uint32_t number = find(key);
    return number != 0 ? number : append(key);
  }

  /// Gives the key the next number, even if it has one.
  std::uint32_t append(Key key);

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(keys_.size() - 1); }

  /// The key with that number; for 0, `kEmptyKey`.
  Key operator[](std::uint32_t number) const { return keys_[number]; }

 private:
  using Slots = std::uint32_t __attribute__((vector_size(16)));
  struct alignas(32) Bucket {
    Slots tags;
    /// 0 in an empty slot. Slots fill in order.
    Slots numbers;
  };

  [[nodiscard]] std::size_t placeOf(Key key) const {
    return static_cast<std::size_t>(key >> 32) & mask_;
  }
  void store(std::uint32_t number);
  void rebuild(std::size_t buckets);

  std::vector<Bucket> buckets_;
  std::vector<Key> keys_;
  std::size_t mask_ = 0;
};

}  // namespace textlogit
