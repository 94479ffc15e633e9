#pragma once

#include <cstdint>
#include <span>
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
  [[nodiscard]] std::uint32_t find(Key key) const;

  /// The same for many keys, in a loop tight enough for their cache misses to overlap.
  void findAll(std::span<const Key> keys, std::uint32_t* numbers) const;

  /// The key's number, which is `size()` if it is new.
  std::uint32_t insert(Key key);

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

    [[nodiscard]] std::uint32_t find(Key key) const;
  };

  [[nodiscard]] std::size_t after(std::size_t place) const {
    return place + 1 == buckets_.size() ? 0 : place + 1;
  }
  void store(std::uint32_t number);
  void rebuild(std::size_t buckets);

  std::vector<Bucket> buckets_;
  std::vector<Key> keys_;
};

}  // namespace textlogit
