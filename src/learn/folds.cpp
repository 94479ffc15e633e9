#include "learn/folds.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "common/ordering.hpp"
#include "common/random.hpp"

namespace textlogit {

std::vector<std::uint32_t> stratifiedFolds(const IndexLists& labels,
                                           std::span<const std::uint32_t> groupOf,
                                           std::uint32_t folds, std::uint64_t seed) {
  const std::vector<std::uint32_t> counts = countItems(labels);
  const auto unlabelled = static_cast<std::uint32_t>(counts.size());
  std::vector<std::uint32_t> sizes(labels.size());
  std::vector<std::uint32_t> strata(labels.size(), unlabelled);
  for (std::size_t row = 0; row < labels.size(); ++row) {
    ++sizes[groupOf[row]];
    std::uint32_t& rarest = strata[groupOf[row]];
    for (const std::uint32_t label : labels[row]) {
      if (rarest == unlabelled || counts[label] < counts[rarest]) rarest = label;
    }
  }

  std::vector<std::uint32_t> groups(labels.size());
  std::iota(groups.begin(), groups.end(), 0);
  Random(seed).shuffle(groups);
  const auto keyOfGroup = [&](std::size_t i) {
    return std::uint64_t{strata[groups[i]]} << 32 | ~sizes[groups[i]];
  };

  // Stratum by stratum and largest first, each group goes where its stratum has the fewest rows,
  // and of such folds to the smallest. A load holds those two counts as its high and low half.
  constexpr std::uint64_t kRowOfStratum = std::uint64_t{1} << 32;
  std::vector<std::uint64_t> loads(folds);
  std::vector<std::uint32_t> foldOf(labels.size());
  std::uint32_t stratum = 0;
  for (const std::uint32_t i : orderBy(groups.size(), keyOfGroup)) {
    const std::uint32_t group = groups[i];
    if (sizes[group] == 0) continue;
    if (std::exchange(stratum, strata[group]) != strata[group]) {
      for (std::uint64_t& load : loads) load %= kRowOfStratum;
    }
    const auto lightest = std::min_element(loads.begin(), loads.end());
    *lightest += sizes[group] * (kRowOfStratum + 1);
    foldOf[group] = static_cast<std::uint32_t>(lightest - loads.begin());
  }
  for (std::size_t row = 0; row < labels.size(); ++row) foldOf[row] = foldOf[groupOf[row]];
  return foldOf;
}

}  // namespace textlogit
