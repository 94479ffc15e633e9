#pragma once

#include <span>
#include <vector>

#include "common/lanes.hpp"
#include "common/lists.hpp"
#include "common/scratch.hpp"
#include "common/steps.hpp"

// These run for each text, and so take pointers: WebAssembly passes a span through memory.

namespace textlogit {

inline void addEntries(std::span<const Entry> entries, Lane* sum) {
  for (const Entry entry : entries) floatsOf(sum)[entry.index] += entry.value;
}

/// Dense rows of `width` lanes. They start as zeros, and row 0 stays so.
class LaneRows {
 public:
  explicit LaneRows(std::size_t width) : width_(width), lanes_(width) {}

  [[nodiscard]] std::size_t width() const { return width_; }
  Lane* operator[](std::uint32_t number) { return &lanes_[number * width_]; }
  void makeRoomFor(std::uint32_t number) { roomIn(lanes_, (number + 1) * width_); }
  void reserve(std::size_t rows) { lanes_.reserve(rows * width_); }

  /// Adds the rows with these numbers to `sum`.
  void add(const std::uint32_t* numbers, std::size_t count, Lane* sum) const;

 private:
  std::size_t width_;
  Lanes lanes_;
};

/// The weights of phrases or n-grams, laid out for summing. A row that fills a good part of its
/// lanes has a dense copy, and so has every row of a model with few outputs.
class TermRows {
 public:
  /// `rows` must outlive this.
  TermRows(const SparseRows& rows, std::size_t width) : sparse_(rows), dense_(width) {}

  /// Must end before anything is added.
  Steps prepare();

  /// Adds the rows with these numbers to `sum`, and overwrites the numbers.
  void add(std::uint32_t* numbers, std::size_t count, Lane* sum) const;

 private:
  const SparseRows& sparse_;
  LaneRows dense_;
  /// Each row's place in `dense_`, or 0. Empty if all rows are dense.
  std::vector<std::uint32_t> places_;
};

}  // namespace textlogit
