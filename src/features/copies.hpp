#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/steps.hpp"
#include "features/corpus.hpp"

namespace textlogit {

/// Sets of rows, each known by its first row (union-find).
class RowSets {
 public:
  explicit RowSets(std::size_t rows = 0);

  void join(std::uint32_t row, std::uint32_t other);

  [[nodiscard]] std::size_t rows() const { return parents_.size(); }
  [[nodiscard]] std::uint32_t firstOf(std::uint32_t row) const;
  [[nodiscard]] std::uint32_t sizeOf(std::uint32_t row) const { return sizes_[firstOf(row)]; }
  /// For each row, the first of its set.
  [[nodiscard]] std::vector<std::uint32_t> firsts() const;

 private:
  mutable std::vector<std::uint32_t> parents_;
  /// By first row.
  std::vector<std::uint32_t> sizes_;
};

/// Makes a set of each row and its copies, in time linear in the corpus.
///
/// Two rows are copies if their words are nearly the same: by Jaccard's index, with each word
/// weighted by its rarity. So a ticket number or a greeting does not hide a copy, and a footer that
/// all rows have does not make one. Copies of copies are copies.
Steps findCopies(const Corpus& corpus, RowSets& copies);

/// For each row, the first of those that must share its fold: those with its number in `groups`,
/// unless that is 0, and its `copies`. But a few copies, such as "Thanks!", could chain all groups
/// into one, and then they link groups only into small sets.
std::vector<std::uint32_t> joinGroups(const RowSets& copies, std::span<const std::uint32_t> groups);

/// A key that rows share if they have the same labels, in any order.
inline Key keyOfLabels(std::span<const std::uint32_t> labels) {
  Key key = 1;
  for (const std::uint32_t label : labels) key += extendKey(kEmptyKey, label);
  return extendKey(key, 0);
}

}  // namespace textlogit
