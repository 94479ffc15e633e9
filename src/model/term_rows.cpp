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

void TermRows::add(const Key* keys, std::size_t count, Lane* sum) const {
  if (!isNarrow_) {
    addWide(keys, count, sum);
    return;
  }
  using Bits = std::uint32_t __attribute__((vector_size(16)));
  Lane total{};
  for (const Key key : std::span(keys, count)) {
    total +=
        std::bit_cast<Lane>(std::bit_cast<Bits>(slots_[placeOf(key)]) & Bits{~0U, ~0U, ~0U, 0});
  }
  *sum += total;
}

[[gnu::noinline]] void TermRows::addWide(const Key* keys, std::size_t count, Lane* sum) const {
  std::array<std::uint32_t, kKeysAtOnce> numbers;
  for (const Key* const end = keys + count; keys != end;) {
    std::size_t found = 0;
    for (; keys != end && found < kKeysAtOnce; ++keys) {
      const std::uint32_t place = numbers[found] = placeOf(*keys);
      found += static_cast<std::size_t>(place != 0);
    }
    std::size_t dense = 0;
    for (const std::uint32_t place : std::span(numbers.data(), found)) {
      const Slot& slot = slots_[place];
      numbers[dense] = slot[kDenseRow];
      dense += static_cast<std::size_t>(slot[kDenseRow] != 0);
      addEntries({sparse_.items.data() + slot[kStart], slot[kSparseSize]}, sum);
    }
    if (dense > 0) dense_.add(numbers.data(), dense, sum);
  }
}

}  // namespace textlogit
