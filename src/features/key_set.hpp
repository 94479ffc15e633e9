#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "features/keys.hpp"

namespace textlogit {

/// The keys met so far in one text. Starting afresh costs nothing: each slot names its round.
class KeySet {
 public:
  /// Empties the set, and makes room for `most` keys.
  void restart(std::size_t most) {
    // Spare slots spare probes, but in a large set they would only crowd the cache.
    constexpr std::size_t kMostSpareSlots = 2048;
    mask_ = std::bit_ceil(2 * most + std::min(32 * most, kMostSpareSlots) + 1) - 1;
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
