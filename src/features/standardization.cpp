#include "features/standardization.hpp"

#include <algorithm>
#include <cmath>

namespace textlogit {

std::vector<double> standardScales(const SparseRows& rows, std::uint32_t end,
                                   std::uint32_t vectorEnd) {
  std::vector<double> scales(end, 1);
  if (end <= 1) return scales;
  std::vector<double> counts(end);
  std::vector<double> squares(end);
  for (const Entry entry : rows.items) {
    if (entry.index == 0 || entry.index >= end) continue;
    counts[entry.index] += 1;
    squares[entry.index] += double{entry.value} * entry.value;
  }

  double logSum = 0;
  double length = 0;
  for (std::uint32_t j = 1; j < end; ++j) {
    if (squares[j] == 0) continue;
    scales[j] = std::sqrt(counts[j] / squares[j]);
    if (j >= vectorEnd) continue;
    logSum += std::log(scales[j]);
    length += 1;
  }
  // A short vector is likely built by hand, of unlike units. A long one is likely an embedding,
  // whose larger dimensions are the more telling.
  const double widest = std::sqrt(std::sqrt(length));
  double total = 0;
  for (std::uint32_t j = 1; j < end; ++j) {
    if (squares[j] == 0) continue;
    if (j < vectorEnd) {
      scales[j] *= std::clamp(std::exp(logSum / length) / scales[j], 1 / widest, widest);
    }
    total += squares[j] * scales[j] * scales[j];
  }

  // Values that few rows have are not blown up to fill the others' share.
  const auto rowCount = static_cast<double>(rows.size());
  const double unit = std::sqrt(rowCount / std::fmax(total, rowCount));
  for (std::uint32_t j = 1; j < end; ++j) scales[j] *= unit;
  return scales;
}

}  // namespace textlogit
