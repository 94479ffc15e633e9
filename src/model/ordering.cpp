#include "model/ordering.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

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

/// Sorts `order` by one key of each item: a radix sort, lowest byte first.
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

/// The items of a name from `start` on that fit in a key. One is added to each, so that a name
/// comes before those that extend it.
template <class Item>
std::uint64_t keyAt(std::span<const Item> name, std::size_t start) {
  std::uint64_t key = 0;
  for (std::size_t i = start; i < start + 8 / sizeof(Item); ++i) {
    const auto item = static_cast<std::make_unsigned_t<Item>>(i < name.size() ? name[i] + 1 : 0);
    key = key << (8 * sizeof(Item)) | item;
  }
  return key;
}

/// The order of the names' first `depth` items.
template <class Item>
std::vector<std::uint32_t> orderOfNames(const Lists<Item>& names, std::size_t depth) {
  constexpr std::size_t kItemsPerKey = 8 / sizeof(Item);
  std::size_t longest = 0;
  for (std::size_t i = 0; i < names.size(); ++i) longest = std::max(longest, names[i].size());
  std::vector<std::uint32_t> order(names.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::uint64_t> keys(names.size());
  for (std::size_t part = (std::min(longest, depth) + kItemsPerKey - 1) / kItemsPerKey;
       part-- > 0;) {
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = keyAt(names[i], part * kItemsPerKey);
    sortStably(order, keys);
  }
  return order;
}

template <class Item>
void rearrange(Terms<Item>& terms, std::span<const std::uint32_t> order) {
  Terms<Item> result;
  result.names.items.reserve(terms.names.items.size());
  result.rows.items.reserve(terms.rows.items.size());
  for (const std::uint32_t i : order.subspan(1)) {
    result.add(terms.names[i], terms.levels[i], terms.rows[i]);
  }
  terms = std::move(result);
}

}  // namespace

std::vector<std::uint32_t> orderBy(std::span<const std::uint64_t> keys) {
  std::vector<std::uint32_t> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  sortStably(order, keys);
  return order;
}

std::vector<std::uint32_t> orderFalling(std::span<const double> numbers) {
  return orderBy(numbers.size(), [&](std::size_t i) { return sortKey(-numbers[i]); });
}

void renumberWords(Parameters& parameters, std::span<const std::uint32_t> newNumbers) {
  for (std::uint32_t& word : parameters.phrases.names.items) word = newNumbers[word];
  for (std::uint32_t& word : parameters.tallies.names.items) word = newNumbers[word];
}

void sortTerms(Parameters& parameters) {
  // Strings are sorted only so that neighbours share their start, and a few bytes do for that.
  constexpr std::size_t kWordDepth = 8;
  constexpr std::size_t kGramDepth = 16;
  std::vector<std::uint32_t> order = orderOfNames(parameters.words.names, kWordDepth);
  const std::vector<std::uint64_t> levels(parameters.words.levels.begin(),
                                          parameters.words.levels.end());
  sortStably(order, levels);
  rearrange(parameters.words, order);
  std::vector<std::uint32_t> newNumbers(order.size());
  for (std::uint32_t i = 0; i < order.size(); ++i) newNumbers[order[i]] = i;
  renumberWords(parameters, newNumbers);

  rearrange(parameters.phrases, orderOfNames(parameters.phrases.names, SIZE_MAX));
  rearrange(parameters.tallies, orderOfNames(parameters.tallies.names, SIZE_MAX));
  rearrange(parameters.grams, orderOfNames(parameters.grams.names, kGramDepth));
}

}  // namespace textlogit
