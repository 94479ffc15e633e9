#include "features/repeat_finder.hpp"

#include <algorithm>
#include <bit>

namespace textlogit {

std::size_t RepeatFinder::markFirsts(const Key* keys, std::size_t count, std::uint8_t* isFirst) {
  // Spare slots spare probes, but in a large table they would only crowd the cache.
  constexpr std::size_t kMostSpareSlots = 1536;
  const std::size_t mask = std::bit_ceil(2 * count + std::min(32 * count, kMostSpareSlots) + 1) - 1;
  if (++round_ == 0 || slots_.size() <= mask) {
    slots_.assign(std::max(mask + 1, slots_.size()), 0);
    round_ = 1;
  }

  std::uint64_t* slots = slots_.data();
  const std::uint64_t round = std::uint64_t{round_} << 32;
  std::size_t distinct = 0;
  for (const Key key : std::span(keys, count)) {
    const std::uint64_t entry = round | static_cast<std::uint32_t>(key);
    auto place = static_cast<std::size_t>(key >> 32) & mask;
    // The difference is from 1 to 2³² − 1 only for another key of this round.
    const auto isTaken = [&] { return ((slots[place] ^ entry) - 1) >> 32 == 0; };
    if (isTaken()) [[unlikely]] {
      while (isTaken()) place = (place + 1) & mask;
    }
    const auto isNew = static_cast<std::uint8_t>(slots[place] != entry);
    *isFirst++ = isNew;
    distinct += isNew;
    slots[place] = entry;
  }
  return distinct;
}

}  // namespace textlogit
