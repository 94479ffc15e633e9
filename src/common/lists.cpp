#include "common/lists.hpp"

#include "common/steps.hpp"

namespace textlogit {

std::vector<std::uint32_t> countItems(const IndexLists& lists, std::size_t size) {
  std::vector<std::uint32_t> counts(size);
  longLoop(0, lists.items.size(), [&](std::size_t i) {
    const std::uint32_t item = lists.items[i];
    if (item >= counts.size()) counts.resize(item + 1);
    ++counts[item];
    return 4;
  });
  return counts;
}

}  // namespace textlogit
