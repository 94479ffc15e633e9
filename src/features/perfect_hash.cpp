#include "features/perfect_hash.hpp"

#include <utility>

#include "common/cold.hpp"
#include "common/ordering.hpp"

namespace textlogit {
namespace {

/// Larger groups and fewer spare places make a smaller table, and take longer to find pilots for.
constexpr std::uint32_t kKeysPerGroup = 2;
constexpr std::uint32_t kKeysPerSparePlace = 3;
/// A group needs a few. One that needs more has been made to collide, and all are grouped anew.
constexpr std::uint32_t kMostTrials = 1024;

}  // namespace

TEXTLOGIT_COLD Steps PerfectHash::build(std::span<const Key> keys) {
  const auto count = static_cast<std::uint32_t>(keys.size());
  groups_ = count / kKeysPerGroup + 1;
  places_ = count + count / kKeysPerSparePlace;
  // Each group is a linked list, whose first key stands in for its pilot until that is found.
  std::vector<std::uint32_t> next(count);
  for (bool isStuck = true; isStuck;) {
    seed_ = extendKey(seed_, count) | 1;
    pilots_ = std::vector<std::uint32_t>(groups_);
    numbers_ = std::vector<std::uint32_t>(places_ + 1);
    std::vector<std::uint64_t> sizes(groups_);
    co_yield pacedLoop(1, count, [&](std::size_t i) {
      const std::uint32_t group = groupOf(keys[i]);
      next[i] = std::exchange(pilots_[group], i);
      return ++sizes[group];
    });
    // The largest groups go first, while most places are free.
    const std::vector<std::uint32_t> order = orderBy(sizes);
    isStuck = false;
    co_yield pacedLoop(0, groups_, [&](std::size_t i) {
      const std::uint32_t first = pilots_[order[groups_ - 1 - i]];
      isStuck = isStuck || (first != 0 && !findPilot(keys.data(), next.data(), first));
      return workOfTerm(4 * kKeysPerGroup);
    });
  }
}

/// Places the keys of the group that starts with `first`.
bool PerfectHash::findPilot(const Key* keys, const std::uint32_t* next, std::uint32_t first) {
  std::uint32_t* const numbers = numbers_.data();
  for (std::uint32_t trial = 0; trial < kMostTrials; ++trial) {
    const std::uint32_t pilot = (2 * trial + 1) * 0x9E3779B9;
    std::uint32_t taken = 0;
    for (std::uint32_t i = first; i != 0; i = next[i]) taken |= numbers[placeOf(keys[i], pilot)];
    if (taken != 0) continue;
    bool areApart = true;
    for (std::uint32_t i = first; i != 0; i = next[i]) {
      const std::uint32_t other = std::exchange(numbers[placeOf(keys[i], pilot)], i);
      if (other != 0 && keys[other] != keys[i]) areApart = false;
    }
    if (areApart) {
      pilots_[groupOf(keys[first])] = pilot;
      return true;
    }
    for (std::uint32_t i = first; i != 0; i = next[i]) numbers[placeOf(keys[i], pilot)] = 0;
  }
  return false;
}

}  // namespace textlogit
