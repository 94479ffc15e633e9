#include "common/ordering.hpp"

#include <array>
#include <numeric>

namespace textlogit {
namespace {

/// Up to this many items, a radix sort would spend its time on empty buckets.
constexpr std::size_t kMostToInsert = 64;

void sortByInsertion(std::span<std::uint32_t> order, std::span<const std::uint64_t> keys) {
  for (std::size_t i = 1; i < order.size(); ++i) {
    const std::uint32_t item = order[i];
    std::size_t place = i;
    for (; place > 0 && keys[order[place - 1]] > keys[item]; --place) {
      order[place] = order[place - 1];
    }
    order[place] = item;
  }
}

}  // namespace

// A radix sort, lowest byte first.
void sortStably(std::vector<std::uint32_t>& order, std::span<const std::uint64_t> keys) {
  if (order.size() <= kMostToInsert) {
    sortByInsertion(order, keys);
    return;
  }
  std::uint64_t varying = 0;
  for (const std::uint64_t key : keys) varying |= key ^ keys.front();
  std::vector<std::uint32_t> sorted(order.size());
  for (int shift = 0; shift < 64; shift += 8) {
    if ((varying >> shift & 0xFF) == 0) continue;
    std::array<std::uint32_t, 256> places{};
    for (const std::uint64_t key : keys) ++places[key >> shift & 0xFF];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const std::uint32_t item : order) sorted[places[keys[item] >> shift & 0xFF]++] = item;
    order.swap(sorted);
  }
}

std::vector<std::uint32_t> orderBy(std::span<const std::uint64_t> keys) {
  std::vector<std::uint32_t> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  sortStably(order, keys);
  return order;
}

std::vector<std::uint32_t> orderFalling(std::span<const double> numbers) {
  return orderBy(numbers.size(), [&](std::size_t i) { return sortKey(-numbers[i]); });
}

}  // namespace textlogit
