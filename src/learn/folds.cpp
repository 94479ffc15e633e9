#include "learn/folds.hpp"

#include <numeric>

#include "common/random.hpp"

namespace textlogit {

std::vector<std::uint32_t> stratifiedFolds(const IndexLists& labels, std::uint32_t folds,
                                           std::uint64_t seed) {
  const std::vector<std::uint32_t> counts = countItems(labels);
  std::vector<std::uint32_t> order(labels.size());
  std::iota(order.begin(), order.end(), 0);
  Random(seed).shuffle(order);

  const std::size_t unlabelled = counts.size();
  std::vector<std::vector<std::uint32_t>> strata(counts.size() + 1);
  for (const std::uint32_t row : order) {
    std::size_t rarest = unlabelled;
    for (const std::uint32_t label : labels[row]) {
      if (rarest == unlabelled || counts[label] < counts[rarest]) rarest = label;
    }
    strata[rarest].push_back(row);
  }

  std::vector<std::uint32_t> foldOf(labels.size());
  std::uint32_t dealt = 0;
  for (const auto& stratum : strata) {
    for (const std::uint32_t row : stratum) foldOf[row] = dealt++ % folds;
  }
  return foldOf;
}

}  // namespace textlogit
