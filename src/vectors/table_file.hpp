#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "common/steps.hpp"
#include "vectors/table_image.hpp"

// The layout is described in docs/vectors.md.

namespace textlogit {

/// For each rarity, in sixteenths of `kCoordinateUnit`.
using TableSteps = std::array<std::uint16_t, kRarities>;

/// A term as a table's file holds it. Most of a vector is said by a few earlier terms of like
/// meaning, its *references*. A coordinate is the nearest whole number to
///
///   (2 · Σ gain · that of a reference + multiple · the step of its rarity) / 16.
struct CodedTerm {
  static constexpr std::size_t kReferences = 3;

  /// How many terms back each reference is. It counts only if its gain is not 0.
  std::array<std::uint16_t, kReferences> distances{};
  std::array<std::int8_t, kReferences> gains{};
  std::uint8_t rarity = 0;
  /// From −127.
  std::array<std::int8_t, kAxes> multiples{};
  /// Ends at the first zero byte. The last byte is always zero.
  std::array<char, 256> name{};
};

/// The file is smallest with terms in the order of their rarity, and then of their name.
std::vector<std::uint8_t> writeTable(const TableSteps& steps, std::span<const CodedTerm> terms);

/// Trusts none of `file`, and throws DAMAGED_VECTORS. Both arguments must outlive the job, and
/// `image` must be empty.
Steps readTable(std::span<const std::uint8_t> file, TableImage& image);

/// Gives `file` the checksum that the rest of it calls for.
void stampChecksum(std::span<std::uint8_t> file);

}  // namespace textlogit
