#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/steps.hpp"
#include "features/keys.hpp"

namespace textlogit {

/// Gives each of a fixed set of keys a place of its own, as PTHash does (Pibiri and Trani, 2021).
/// Keys fall into small groups, and each group has a *pilot*: a number that scatters its keys to
/// free places. So what is stored for a key is found without a probe.
class PerfectHash {
 public:
  /// Key 0 is passed over, and of equal keys one is taken.
  Steps build(std::span<const Key> keys);

  /// Any other key gets a place too, but never place 0.
  [[nodiscard, gnu::always_inline]] std::uint32_t placeOf(Key key) const {
    return placeOf(key, pilots_[groupOf(key)]);
  }

  /// The number of the key at each place, or 0.
  [[nodiscard]] std::span<const std::uint32_t> numbers() const { return numbers_; }

 private:
  static std::uint32_t scaled(std::uint64_t hash, std::uint32_t count) {
    return static_cast<std::uint32_t>((hash >> 32) * count >> 32);
  }
  [[nodiscard]] std::uint32_t groupOf(Key key) const { return scaled(key * seed_, groups_); }
  [[nodiscard]] std::uint32_t placeOf(Key key, std::uint32_t pilot) const {
    return 1 + scaled(key * seed_ * pilot, places_);
  }
  bool findPilot(const Key* keys, const std::uint32_t* next, std::uint32_t first);

  std::uint64_t seed_ = 0;
  std::uint32_t groups_ = 0;
  std::uint32_t places_ = 0;
  std::vector<std::uint32_t> pilots_;
  std::vector<std::uint32_t> numbers_;
};

}  // namespace textlogit
