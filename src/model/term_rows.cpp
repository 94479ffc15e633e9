#include "model/term_rows.hpp"

#include <bit>

#include "common/cold.hpp"
#include "common/lane_rows.hpp"

namespace textlogit {
namespace {

/// A dense copy is summed faster than a sparse row. It takes at most this many lanes a weight.
constexpr std::size_t kMostLanesPerWeight = 2;
/// Enough look-ups for their cache misses to overlap.
constexpr std::size_t kKeysAtOnce = 64;

}  // namespace

void LaneRows::add(const std::uint32_t* numbers, std::size_t count, Lane* sum) const {
  addLaneRows(lanes_.data(), width_, std::span(numbers, count), sum);
}

TEXTLOGIT_COLD Steps TermRows::prepare(std::span<const Key> keys) {
  co_yield hash_.build(keys);
  slots_ = std::vector<Slot>(hash_.numbers().size());
  std::uint32_t denseRows = 0;
  co_yield pacedLoop(1, keys.size(), [&](std::size_t i) {
    const std::span<const Entry> row = sparse_[i];
    Slot& slot = slots_[hash_.placeOf(keys[i])] = {{0, 0, 0, static_cast<std::uint32_t>(keys[i])}};
    if (isNarrow_) {
      for (const Entry entry : row) slot[entry.index] = std::bit_cast<std::uint32_t>(entry.value);
    } else if (kMostLanesPerWeight * row.size() >= dense_.width()) {
      dense_.makeRoomFor(slot[kDenseRow] = ++denseRows);
      addEntries(row, dense_[denseRows]);
    } else {
      slot[kStart] = sparse_.starts[i];
      slot[kSparseSize] = static_cast<std::uint32_t>(row.size());
    }
    return workOfTerm(row.size());
  });
}

void TermRows::addAt(std::uint32_t place, Lane* sum) const {
  const Key tag = slots_[place][kTag];
  isNarrow_ ? addNarrow(&tag, &place, 1, sum) : addWide(&tag, &place, 1, sum);
}

// Each step is a loop of its own, so short that many cache misses overlap.
void TermRows::add(const Key* keys, std::size_t count, Lane* sum) const {
  std::array<std::uint32_t, kKeysAtOnce> places;
  for (std::size_t size = 0; count > 0; keys += size, count -= size) {
    size = std::min(count, kKeysAtOnce);
    for (std::size_t i = 0; i < size; ++i) places[i] = hash_.placeOf(keys[i]);
    isNarrow_ ? addNarrow(keys, places.data(), size, sum) : addWide(keys, places.data(), size, sum);
  }
}

void TermRows::addNarrow(const Key* keys, const std::uint32_t* places, std::size_t count,
                         Lane* sum) const {
  using Bits = std::int32_t __attribute__((vector_size(16)));
  Lane total{};
  for (std::size_t i = 0; i < count; ++i) {
    const auto slot = std::bit_cast<Bits>(slots_[places[i]]);
    const Bits matches = slot == static_cast<std::int32_t>(keys[i]);
    const Bits isKnown = __builtin_shufflevector(matches, Bits{}, kTag, kTag, kTag, kTag);
    total += std::bit_cast<Lane>(slot & isKnown & Bits{-1, -1, -1, 0});
  }
  *sum += total;
}

[[gnu::noinline]] void TermRows::addWide(const Key* keys, std::uint32_t* places, std::size_t count,
                                         Lane* sum) const {
  std::array<std::uint32_t, kKeysAtOnce> denseRows;
  std::size_t dense = 0;
  std::size_t sparse = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Slot& slot = slots_[places[i]];
    const bool isKnown = slot[kTag] == static_cast<std::uint32_t>(keys[i]);
    denseRows[dense] = slot[kDenseRow];
    dense += static_cast<std::size_t>(isKnown & (slot[kDenseRow] != 0));
    places[sparse] = places[i];
    sparse += static_cast<std::size_t>(isKnown & (slot[kSparseSize] != 0));
  }
  // Both ends of each sparse row are read ahead. WebAssembly has no prefetch.
  const Entry* const entries = sparse_.items.data();
  std::uint32_t touched = 0;
  for (const std::uint32_t place : std::span(places, sparse)) {
    const Slot& slot = slots_[place];
    touched += entries[slot[kStart]].index + entries[slot[kStart] + slot[kSparseSize] - 1].index;
  }
  [[maybe_unused]] const volatile std::uint32_t prefetched = touched;
  if (dense > 0) dense_.add(denseRows.data(), dense, sum);
  for (const std::uint32_t place : std::span(places, sparse)) {
    addEntries({entries + slots_[place][kStart], slots_[place][kSparseSize]}, sum);
  }
}

}  // namespace textlogit
