#include "format/term_order.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "common/cold.hpp"
#include "common/ordering.hpp"

namespace textlogit {
namespace {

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

/// Makes `order` that of the names' first `depth` items.
template <class Item>
Steps orderByName(const Lists<Item>& names, std::size_t depth, std::vector<std::uint32_t>& order) {
  constexpr std::size_t kItemsPerKey = 8 / sizeof(Item);
  std::size_t longest = 0;
  for (std::size_t i = 0; i < names.size(); ++i) longest = std::max(longest, names[i].size());
  order.resize(names.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::uint64_t> keys(names.size());
  for (std::size_t part = (std::min(longest, depth) + kItemsPerKey - 1) / kItemsPerKey;
       part-- > 0;) {
    co_yield pacedLoop(0, keys.size(), [&](std::size_t i) {
      keys[i] = keyAt(names[i], part * kItemsPerKey);
      return workOfTerm(0);
    });
    co_yield sortStably(order, keys);
  }
}

template <class Item>
Steps rearrange(Terms<Item>& terms, std::span<const std::uint32_t> order) {
  Terms<Item> result;
  result.reserveFor(terms);
  co_yield pacedLoop(1, order.size(), [&](std::size_t place) {
    const std::uint32_t i = order[place];
    result.add(terms.names[i], terms.levels[i], terms.rows[i]);
    return workOfTerm(terms.names[i].size() + terms.rows[i].size());
  });
  terms = std::move(result);
}

}  // namespace

void renumberWords(Parameters& parameters, std::span<const std::uint32_t> newNumbers) {
  for (std::uint32_t& word : parameters.phrases.names.items) word = newNumbers[word];
  for (std::uint32_t& word : parameters.tallies.names.items) word = newNumbers[word];
}

TEXTLOGIT_COLD Steps sortTerms(Parameters& parameters) {
  // Strings are sorted only so that neighbours share their start, and a few bytes do for that.
  constexpr std::size_t kWordDepth = 8;
  constexpr std::size_t kGramDepth = 16;
  std::vector<std::uint32_t> order;
  co_yield orderByName(parameters.words.names, kWordDepth, order);
  const std::vector<std::uint64_t> levels(parameters.words.levels.begin(),
                                          parameters.words.levels.end());
  co_yield sortStably(order, levels);
  co_yield rearrange(parameters.words, order);
  std::vector<std::uint32_t> newNumbers(order.size());
  for (std::uint32_t i = 0; i < order.size(); ++i) newNumbers[order[i]] = i;
  renumberWords(parameters, newNumbers);

  co_yield orderByName(parameters.phrases.names, SIZE_MAX, order);
  co_yield rearrange(parameters.phrases, order);
  co_yield orderByName(parameters.tallies.names, SIZE_MAX, order);
  co_yield rearrange(parameters.tallies, order);
  co_yield orderByName(parameters.grams.names, kGramDepth, order);
  co_yield rearrange(parameters.grams, order);
}

}  // namespace textlogit
