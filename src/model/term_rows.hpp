#pragma once

#include <array>
#include <span>
#include <vector>

#include "common/lanes.hpp"
#include "common/lists.hpp"
#include "common/scratch.hpp"
#include "common/steps.hpp"
#include "features/perfect_hash.hpp"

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

  /// Adds the rows with these numbers to `sum`.
  void add(const std::uint32_t* numbers, std::size_t count, Lane* sum) const;

 private:
  std::size_t width_;
  Lanes lanes_;
};

/// The weights of one kind of terms, laid out for summing by key. Those of up to three outputs
/// stand beside the key's tag, so a term costs one cache miss. Of wider rows, those that fill a
/// good part of their lanes have a dense copy.
class TermRows {
 public:
  /// `rows` must outlive this.
  TermRows(const SparseRows& rows, std::size_t outputs)
      : sparse_(rows), isNarrow_(outputs <= kInlineOutputs), dense_(lanesFor(outputs)) {}

  /// Takes the key of each row. Must end before any other call.
  Steps prepare(std::span<const Key> keys);

  /// 0, whose slot is empty, for an unknown key. As in a `KeyTable`, the tag is its low 32 bits.
  [[nodiscard, gnu::always_inline]] std::uint32_t placeOf(Key key) const {
    const std::uint32_t place = hash_.placeOf(key);
    const bool isKnown = slots_[place][kTag] == static_cast<std::uint32_t>(key);
    return place & -static_cast<std::uint32_t>(isKnown);
  }
  /// The number of the key's row, or 0.
  [[nodiscard]] std::uint32_t find(Key key) const { return hash_.numbers()[placeOf(key)]; }

  /// Adds the row at a place to `sum`.
  void addAt(std::uint32_t place, Lane* sum) const;
  /// Adds the rows of these keys to `sum`.
  void add(const Key* keys, std::size_t count, Lane* sum) const;

 private:
  static constexpr std::size_t kInlineOutputs = 3;

  /// The bits of a narrow row's weights, or where a wide row is.
  enum Field : std::uint8_t { kStart, kSparseSize, kDenseRow, kTag = kInlineOutputs };
  struct alignas(Lane) Slot : std::array<std::uint32_t, kTag + 1> {};

  void addNarrow(const Key* keys, const std::uint32_t* places, std::size_t count, Lane* sum) const;
  /// Overwrites `places`.
  void addWide(const Key* keys, std::uint32_t* places, std::size_t count, Lane* sum) const;

  const SparseRows& sparse_;
  bool isNarrow_;
  PerfectHash hash_;
  std::vector<Slot> slots_;
  LaneRows dense_;
};

}  // namespace textlogit
