#include "features/class_counts.hpp"

#include <algorithm>
#include <vector>

namespace textlogit {

SparseRows countByClass(const IndexLists& words, std::size_t vocabularySize,
                        const IndexLists& labels, std::span<const float> weights) {
  std::vector<std::vector<Entry>> counts(vocabularySize);
  for (std::size_t row = 0; row < words.size(); ++row) {
    if (weights[row] == 0) continue;
    for (const std::uint32_t label : labels[row]) {
      for (const std::uint32_t word : words[row]) {
        std::vector<Entry>& own = counts[word];
        auto count = std::partition_point(own.begin(), own.end(),
                                          [&](Entry other) { return other.index < label; });
        if (count == own.end() || count->index != label) count = own.insert(count, {label, 0});
        count->value += weights[row];
      }
    }
  }
  SparseRows table;
  for (const auto& own : counts) table.add(own);
  return table;
}

}  // namespace textlogit
