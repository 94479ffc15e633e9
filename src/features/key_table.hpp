#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/steps.hpp"
#include "features/keys.hpp"

namespace textlogit {

/// Numbers keys from 1, in the order of their arrival.
///
/// A key's high bits choose a bucket of four slots, which are compared at once, so that a hit and a
/// miss take the same branches. A slot keeps the low 32 bits: two keys are mistaken for each other
/// in fewer than one look-up in a billion. In WebAssembly, with 100,000 keys and as many hits as
/// misses, `findAll` is 12 times as fast as std::unordered_map.
class KeyTable {
 public:
  explicit KeyTable(std::size_t expected = 0);

  /// The key's number, or 0.
  [[nodiscard, gnu::always_inline]] std::uint32_t find(Key key) const {
    const std::uint32_t found = buckets_[placeOf(key)].find(key);
    if (found == kOverflow) [[unlikely]] {
      return findOverflowed(key);
    }
    return found & ~kOverflow;
  }

  /// The same for many keys, in a loop tight enough for their cache misses to overlap. Returns how
  /// many are missing.
  std::size_t findAll(std::span<const Key> keys, std::uint32_t* numbers) const {
    return findAll(keys.data(), keys.size(), numbers);
  }
  std::size_t findAll(const Key* keys, std::size_t count, std::uint32_t* numbers) const;

  /// The key's number, which is `size()` if it is new.
  std::uint32_t insert(Key key);

  /// Gives the key the next number, even if it has one. Out of memory, it changes nothing.
  std::uint32_t append(Key key);

  /// Replaces the keys with these, numbered by their places. Key 0 is passed over.
  Steps assign(std::span<const Key> keys);

  /// Drops all keys, and keeps the room.
  void clear();

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(keys_.size() - 1); }

  /// The key with that number; for 0, `kEmptyKey`.
  Key operator[](std::uint32_t number) const { return keys_[number]; }
  [[nodiscard]] std::span<const Key> keys() const { return keys_; }

 private:
  /// Set in a bucket's last number once a key has had to go on to the next bucket.
  static constexpr std::uint32_t kOverflow = 1U << 31;

  using Slots = std::uint32_t __attribute__((vector_size(16)));
  struct alignas(32) Bucket {
    Slots tags;
    /// 0 in an empty slot. Slots fill in order.
    Slots numbers;

    /// The key's number or 0, with the overflow bit. So only `kOverflow` means "look further".
    [[nodiscard, gnu::always_inline]] std::uint32_t find(Key key) const {
      const auto matches = std::bit_cast<Slots>(tags == static_cast<std::uint32_t>(key));
      Slots found = numbers & (matches | kOverflow);
      found |= __builtin_shufflevector(found, found, 2, 3, 0, 1);
      found |= __builtin_shufflevector(found, found, 1, 0, 3, 2);
      return found[0];
    }
  };

  [[nodiscard]] std::size_t placeOf(Key key) const {
    return static_cast<std::size_t>((key >> 32) * buckets_.size() >> 32);
  }
  [[nodiscard, gnu::pure]] std::uint32_t findOverflowed(Key key) const;
  [[nodiscard]] std::size_t after(std::size_t place) const {
    return place + 1 == buckets_.size() ? 0 : place + 1;
  }
  void store(std::uint32_t number);
  void rebuild(std::size_t buckets);

  std::vector<Bucket> buckets_;
  std::vector<Key> keys_;
};

}  // namespace textlogit
