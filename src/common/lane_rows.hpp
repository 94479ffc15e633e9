#pragma once

#include <span>

#include "common/lanes.hpp"
#include "common/lists.hpp"

namespace textlogit {

/// Adds to `sum` the rows, each `width` lanes, that `terms` name: by a number, or by an `Entry`
/// with a factor. It takes a cache line of every row at a time, so that their misses overlap and
/// the partial sums stay in registers.
template <class Term>
void addLaneRows(const Lane* rows, std::size_t width, std::span<const Term> terms, Lane* sum) {
  const auto laneOf = [&](Term term, std::size_t k) {
    if constexpr (std::is_same_v<Term, Entry>) {
      return term.value * rows[term.index * width + k];
    } else {
      return rows[term * width + k];
    }
  };
  std::size_t k = 0;
  for (; k + 4 <= width; k += 4) {
    Lane a{};
    Lane b{};
    Lane c{};
    Lane d{};
    for (const Term term : terms) {
      a += laneOf(term, k);
      b += laneOf(term, k + 1);
      c += laneOf(term, k + 2);
      d += laneOf(term, k + 3);
    }
    sum[k] += a;
    sum[k + 1] += b;
    sum[k + 2] += c;
    sum[k + 3] += d;
  }
  for (; k < width; ++k) {
    Lane total{};
    for (const Term term : terms) total += laneOf(term, k);
    sum[k] += total;
  }
}

}  // namespace textlogit
