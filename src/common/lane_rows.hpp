#pragma once

#include <span>

#include "common/lanes.hpp"
#include "common/lists.hpp"

namespace textlogit {

/// `Count` lanes of each row, whose sums stay in registers.
template <std::size_t Count, class Term>
void addLanesOfRows(const Lane* rows, std::size_t width, std::span<const Term> terms, Lane* sum) {
  std::array<Lane, Count> totals{};
  for (const Term term : terms) {
#pragma GCC unroll 8
    for (std::size_t k = 0; k < Count; ++k) {
      if constexpr (std::is_same_v<Term, Entry>) {
        totals[k] += term.value * (rows + term.index * width)[k];
      } else {
        totals[k] += (rows + term * width)[k];
      }
    }
  }
#pragma GCC unroll 8
  for (std::size_t k = 0; k < Count; ++k) sum[k] += totals[k];
}

/// Adds to `sum` the rows, each `width` lanes, that `terms` name: by a number, or by an `Entry`
/// with a factor. It takes a part of every row at a time, so that their cache misses overlap.
template <class Term>
void addLaneRows(const Lane* rows, std::size_t width, std::span<const Term> terms, Lane* sum) {
  std::size_t k = 0;
  for (; k + 8 <= width; k += 8) addLanesOfRows<8>(rows + k, width, terms, sum + k);
  for (; k + 3 <= width; k += 3) addLanesOfRows<3>(rows + k, width, terms, sum + k);
  for (; k < width; ++k) addLanesOfRows<1>(rows + k, width, terms, sum + k);
}

}  // namespace textlogit
