#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "common/steps.hpp"
#include "format/bit_stream.hpp"
#include "model/parameters.hpp"

// The layout is described in docs/format.md.

namespace textlogit {

/// Weights must be multiples of their steps already, as `Pruner` leaves them.
std::vector<std::uint8_t> writeModel(const Parameters& parameters);
Steps writeModel(const Parameters& parameters, std::vector<std::uint8_t>& file);

Parameters readModel(std::span<const std::uint8_t> file);
/// `parameters` must be empty.
Steps readModel(std::span<const std::uint8_t> file, Parameters& parameters);

/// What the writer and the reader must agree on.
namespace format {

/// A name takes at most this many symbols from the one before, so a file cannot unfold far.
constexpr std::size_t kLongestShared = 15;
/// Up to this many outputs, a row of weights is written whole.
constexpr Eigen::Index kWidestDenseRow = 4;
/// No weight or amount is larger, so that no sum of them overflows.
constexpr double kLargestWeight = 1e20;
constexpr double kLargestValueWeight = 1e100;

inline constexpr std::array kTransformFields{&ValueTransform::centre, &ValueTransform::low,
                                             &ValueTransform::high, &ValueTransform::knee};

struct NameOrders {
  GolombOrder shared, rest, difference, symbol;
};

struct RowOrders {
  GolombOrder level, size, gap, balance;
  std::array<GolombOrder, kRarestTerm + 1> weight;
};

}  // namespace format
}  // namespace textlogit
