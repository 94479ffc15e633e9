#pragma once

#include <span>

#include "common/lists.hpp"

namespace textlogit {

/// The course's `freqs`: for each of `vocabularySize` words, its count under each label, in the
/// order of the labels. `words` and `labels` list those of each row.
SparseRows countByClass(const IndexLists& words, std::size_t vocabularySize,
                        const IndexLists& labels, std::span<const float> weights);

/// The course's features: adds each word's counts to the sum for their label.
inline void addClassCounts(std::span<const std::uint32_t> words, const SparseRows& counts,
                           std::span<double> sums) {
  for (const std::uint32_t word : words) {
    for (const Entry count : counts[word]) sums[count.index] += count.value;
  }
}

}  // namespace textlogit
