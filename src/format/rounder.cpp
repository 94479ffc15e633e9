#include "format/rounder.hpp"

#include <algorithm>
#include <cmath>

#include "common/scratch.hpp"
#include "format/file_format.hpp"

namespace textlogit {
namespace {

/// The multiple that a weight must reach, where a zero is written anyway and where it is not.
constexpr double kLeastDense = 0.6;
constexpr double kLeastSparse = 0.9;

double largestMultiple(double step, double largestWeight) {
  return std::min(0x1p22, std::floor(0.99 * largestWeight / step));
}

double nearestUpTo(double most, double multiple) {
  return std::clamp(std::nearbyint(multiple), -most, most);
}

}  // namespace

double nearestMultiple(double weight, double step, double largestWeight) {
  return step * nearestUpTo(largestMultiple(step, largestWeight), weight / step);
}

Rounder::Rounder(Eigen::Index outputs, float step)
    : step_(step), leastMultiple_(outputs > format::kWidestDenseRow ? kLeastSparse : kLeastDense) {}

std::span<const Entry> Rounder::round(std::span<const Entry> row, Level level, double least) {
  const double step = stepAt(step_, level);
  const double inverse = 1 / step;
  const double most = largestMultiple(step, format::kLargestWeight);
  Entry* const rounded = roomIn(rounded_, row.size()).data();
  std::size_t size = 0;
  for (const Entry entry : row) {
    rounded[size] = entry;
    size += static_cast<std::size_t>(std::abs(entry.value * inverse) >= leastMultiple_);
  }
  double worth = 0;
  for (Entry& entry : std::span(rounded, size)) {
    const double multiple = entry.value * inverse;
    worth += multiple * multiple;
    entry.value = static_cast<float>(step * nearestUpTo(most, multiple));
  }
  return {rounded, worth < least ? 0 : size};
}

}  // namespace textlogit
