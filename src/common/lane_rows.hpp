#pragma once

#include <array>
#include <span>

#include "common/lanes.hpp"
#include "common/lists.hpp"

// A *term* names a row of lanes and a factor: a number names its row, once; an `Entry` has both;
// and a float is the factor of the row at its own place.

namespace textlogit {

template <class Term>
std::size_t rowOfTerm(const Term& term, std::span<const Term> terms) {
  if constexpr (std::is_same_v<Term, Entry>)
    return term.index;
  else if constexpr (std::is_same_v<Term, float>)
    return &term - terms.data();
  else
    return term;
}

inline Lane timesTerm(std::uint32_t /*term*/, Lane lane) { return lane; }
inline Lane timesTerm(Entry term, Lane lane) { return term.value * lane; }
inline Lane timesTerm(float term, Lane lane) { return term * lane; }

/// `Count` lanes of each row, whose sums stay in registers.
template <std::size_t Count, class Term>
void addLanesOfRows(const Lane* rows, std::size_t width, std::span<const Term> terms, Lane* sum) {
  std::array<Lane, Count> totals{};
  for (const Term& term : terms) {
    const Lane* const row = rows + rowOfTerm(term, terms) * width;
#pragma GCC unroll 8
    for (std::size_t k = 0; k < Count; ++k) totals[k] += timesTerm(term, row[k]);
  }
#pragma GCC unroll 8
  for (std::size_t k = 0; k < Count; ++k) sum[k] += totals[k];
}

/// Adds to `sum` the rows, each `width` lanes, that `terms` name. It takes a part of every row at a
/// time, so that their cache misses overlap.
template <class Term>
void addLaneRows(const Lane* rows, std::size_t width, std::span<const Term> terms, Lane* sum) {
  std::size_t k = 0;
  for (; k + 8 <= width; k += 8) addLanesOfRows<8>(rows + k, width, terms, sum + k);
  for (; k + 3 <= width; k += 3) addLanesOfRows<3>(rows + k, width, terms, sum + k);
  for (; k < width; ++k) addLanesOfRows<1>(rows + k, width, terms, sum + k);
}

/// Adds `change` to the rows that `terms` name, `Count` of the `active` lanes at a time. Returns
/// the lanes that are left over.
template <std::size_t Count, class Term>
std::span<const std::uint32_t> addToLanesOfRows(Lane* rows, std::size_t width,
                                                std::span<const Term> terms, const Lane* change,
                                                std::span<const std::uint32_t> active) {
  for (; active.size() >= Count; active = active.subspan(Count)) {
    std::array<Lane*, Count> cells;
    std::array<Lane, Count> own;
#pragma GCC unroll 4
    for (std::size_t k = 0; k < Count; ++k) {
      cells[k] = rows + active[k];
      own[k] = change[active[k]];
    }
    for (const Term& term : terms) {
      const Term copy = term;
      const std::size_t at = rowOfTerm(term, terms) * width;
#pragma GCC unroll 4
      for (std::size_t k = 0; k < Count; ++k) cells[k][at] += timesTerm(copy, own[k]);
    }
  }
  return active;
}

/// Adds the `active` lanes of `change` to the rows that `terms` name.
template <class Term>
void addToLaneRows(Lane* rows, std::size_t width, std::span<const Term> terms, const Lane* change,
                   std::span<const std::uint32_t> active) {
  addToLanesOfRows<1>(rows, width, terms, change,
                      addToLanesOfRows<4>(rows, width, terms, change, active));
}

}  // namespace textlogit
