#include "common/ordering.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace textlogit {
namespace {

/// Up to this many items, a radix sort would spend its time on empty buckets.
constexpr std::size_t kMostToInsert = 40;
/// Up to this many, it takes only the leading bits of the keys' range, and insertion does the rest.
/// More would risk a long wait where the keys are crowded.
constexpr std::size_t kMostToSortRoughly = 1024;
constexpr int kLeadingBits = 16;

/// Brings the `count` items with the least keys to the front, in order.
void selectByInsertion(std::span<std::uint32_t> order, const std::uint64_t* keys,
                       std::size_t count) {
  for (std::size_t i = 0; i < order.size(); ++i) {
    const std::uint32_t item = order[i];
    std::size_t place = std::min(i, count);
    for (; place > 0 && keys[order[place - 1]] > keys[item]; --place) {
      order[place] = order[place - 1];
    }
    order[place] = item;
  }
}

std::vector<std::uint64_t> leadingBitsOf(std::span<const std::uint64_t> keys) {
  std::uint64_t least = UINT64_MAX;
  std::uint64_t most = 0;
  for (const std::uint64_t key : keys) {
    least = std::min(least, key);
    most = std::max(most, key);
  }
  const auto shift = std::bit_width((most - least) >> kLeadingBits);
  std::vector<std::uint64_t> leading(keys.begin(), keys.end());
  for (std::uint64_t& key : leading) key = (key - least) >> shift;
  return leading;
}

/// Fills `sorted` with `order`, sorted by the byte of each key at `shift`.
void sortByByte(std::span<const std::uint32_t> order, std::span<const std::uint64_t> keys,
                int shift, std::span<std::uint32_t> sorted) {
  std::array<std::uint32_t, 256> places{};
  for (const std::uint64_t key : keys) ++places[key >> shift & 0xFF];
  std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
  for (const std::uint32_t item : order) sorted[places[keys[item] >> shift & 0xFF]++] = item;
}

}  // namespace

// A radix sort, lowest byte first. In WebAssembly it sorts 100,000 random keys 7 times as fast as
// std::stable_sort, and it can pause between passes.
Steps sortStably(std::vector<std::uint32_t>& order, std::span<const std::uint64_t> keys) {
  std::uint64_t varying = 0;
  for (const std::uint64_t key : keys) varying |= key ^ keys.front();
  std::vector<std::uint32_t> sorted(order.size());
  Pacer pacer;
  for (int shift = 0; shift < 64; shift += 8) {
    if ((varying >> shift & 0xFF) == 0) continue;
    sortByByte(order, keys, shift, sorted);
    order.swap(sorted);
    if (pacer.isDue(4 * order.size())) co_yield Step{};
  }
}

std::vector<std::uint32_t> orderBy(std::span<const std::uint64_t> keys, std::size_t count) {
  count = std::min(count, keys.size());
  std::vector<std::uint32_t> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  if (count > kMostToInsert && keys.size() > kMostToSortRoughly) {
    sortStably(order, keys).finish();
  } else {
    if (count > kMostToInsert) sortStably(order, leadingBitsOf(keys)).finish();
    selectByInsertion(order, keys.data(), count);
  }
  order.resize(count);
  return order;
}

std::vector<std::uint32_t> orderFalling(std::span<const double> numbers, std::size_t count) {
  return orderBy(
      numbers.size(), [&](std::size_t i) { return sortKey(-numbers[i]); }, count);
}

}  // namespace textlogit
