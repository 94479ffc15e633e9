#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "features/keys.hpp"

namespace textlogit {

/// Numbers keys from 1, in the order of their arrival.
///
/// Open addressing. A key's high bits choose its slot and its low 32 bits are kept there, so two
/// keys are mistaken for each other in fewer than one look-up in a billion.
class KeyTable {
 public:
  /// A table for `expected` keys is kept sparse, so that most look-ups read one slot.
  explicit KeyTable(std::size_t expected = 0) {
    keys_.reserve(expected + 1);
    keys_.push_back(kEmptyKey);
    rebuild(std::bit_ceil(4 * expected + 16));
  }

  /// The key's number, or 0.
  [[nodiscard]] std::uint32_t find(Key key) const { return slots_[placeOf(key)].number; }

  /// The key's number, which is `size()` if it is new.
  std::uint32_t insert(Key key) {
    const std::uint32_t number = find(key);
    return number != 0 ? number : append(key);
  }

  /// Gives the key the next number, even if it has one.
  std::uint32_t append(Key key) {
    keys_.push_back(key);
    slots_[placeOf(key)] = {static_cast<std::uint32_t>(key), size()};
    if (2 * keys_.size() > slots_.size()) rebuild(2 * slots_.size());
    return size();
  }

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(keys_.size() - 1); }

  /// The key with that number; for 0, `kEmptyKey`.
  Key operator[](std::uint32_t number) const { return keys_[number]; }

 private:
  struct Slot {
    std::uint32_t tag = 0;
    std::uint32_t number = 0;
  };

  [[nodiscard]] std::size_t placeOf(Key key) const {
    const auto tag = static_cast<std::uint32_t>(key);
    auto place = static_cast<std::size_t>(key >> 32) & mask_;
    // One product in place of two tests: a hit and a miss then take the same branch.
    while (std::uint64_t{slots_[place].tag ^ tag} * slots_[place].number != 0) {
      place = (place + 1) & mask_;
    }
    return place;
  }

  void rebuild(std::size_t slots) {
    slots_ = std::vector<Slot>();
    slots_.resize(slots);
    mask_ = slots - 1;
    for (std::uint32_t number = 1; number < keys_.size(); ++number) {
      slots_[placeOf(keys_[number])] = {static_cast<std::uint32_t>(keys_[number]), number};
    }
  }

  std::vector<Slot> slots_;
  std::vector<Key> keys_;
  std::size_t mask_ = 0;
};

/// The keys met so far in one text. Starting afresh costs nothing: each slot names its round.
class KeySet {
 public:
  /// Empties the set, and makes room for `most` keys.
  void restart(std::size_t most) {
    constexpr std::size_t kSpareSlots = 4096;
    mask_ = std::bit_ceil(2 * most + std::min(16 * most, kSpareSlots) + 1) - 1;
    if (++round_ == 0 || slots_.size() <= mask_) {
      slots_.assign(mask_ + 1, 0);
      round_ = 1;
    }
  }

  /// True if the key is new.
  bool insert(Key key) {
    const std::uint64_t entry = (key << 32) | round_;
    auto place = static_cast<std::size_t>(key >> 32) & mask_;
    // Rotated, the difference is from 1 to 2³² − 1 only for another key of this round.
    while (std::rotl(slots_[place] ^ entry, 32) - 1 < UINT32_MAX) place = (place + 1) & mask_;
    const bool isNew = slots_[place] != entry;
    slots_[place] = entry;
    return isNew;
  }

 private:
  std::vector<std::uint64_t> slots_;
  std::size_t mask_ = 0;
  std::uint32_t round_ = 0;
};

}  // namespace textlogit
