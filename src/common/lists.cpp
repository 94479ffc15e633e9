#include "common/lists.hpp"

#include "common/cold.hpp"
#include "common/steps.hpp"

namespace textlogit {

template <class Item>
void Lists<Item>::endList() {
  starts.push_back(static_cast<std::uint32_t>(items.size()));
}

template <class Item>
void Lists<Item>::add(std::span<const Item> list) {
  // WebAssembly's bulk copy is slow to start, and most lists have a few items.
  constexpr std::size_t kMostToPush = 12;
  if (list.size() > kMostToPush) {
    items.insert(items.end(), list.begin(), list.end());
  } else {
    for (const Item& item : list) items.push_back(item);
  }
  endList();
}

template struct Lists<char>;
template struct Lists<std::uint32_t>;
template struct Lists<Entry>;

std::vector<std::uint32_t> countItems(const IndexLists& lists, std::size_t size) {
  std::vector<std::uint32_t> counts(size);
  longLoop(0, lists.size(), [&](std::size_t i) {
    for (const std::uint32_t item : lists[i]) {
      if (item >= counts.size()) counts.resize(item + 1);
      ++counts[item];
    }
    return 4 * lists[i].size();
  });
  return counts;
}

}  // namespace textlogit
