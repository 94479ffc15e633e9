#include "features/standardization.hpp"

#include <cmath>

namespace textlogit {

Standardization standardize(SparseRows& rows, std::uint32_t end, std::uint32_t vectorEnd,
                            bool mayCentre) {
  if (end <= 1) return {};
  const auto forEachEntry = [&](auto visit) {
    for (Entry& entry : rows.items) {
      if (entry.index > 0 && entry.index < end) visit(entry);
    }
  };
  const auto rowCount = static_cast<double>(rows.size());
  Standardization shifts(end);
  std::vector<double> counts(end);
  forEachEntry([&](Entry entry) {
    counts[entry.index] += 1;
    shifts[entry.index].centre += entry.value;
  });
  for (std::uint32_t j = 1; j < end; ++j) {
    shifts[j].centre = mayCentre && counts[j] == rowCount ? shifts[j].centre / rowCount : 0;
  }

  std::vector<double> squares(end);
  forEachEntry([&](Entry entry) {
    const double deviation = entry.value - shifts[entry.index].centre;
    squares[entry.index] += deviation * deviation;
  });
  double vectorSquares = 0;
  for (std::uint32_t j = 1; j < vectorEnd; ++j) vectorSquares += squares[j];
  double total = 0;
  for (std::uint32_t j = 1; j < end; ++j) {
    if (squares[j] == 0) continue;
    shifts[j].scale = std::sqrt(j < vectorEnd ? rowCount / vectorSquares : counts[j] / squares[j]);
    total += squares[j] * shifts[j].scale * shifts[j].scale;
  }
  // Values that few rows have are not blown up to fill the others' share.
  const double unit = std::sqrt(rowCount / std::fmax(total, rowCount));
  for (ColumnShift& shift : shifts) shift.scale *= unit;

  forEachEntry([&](Entry& entry) {
    const auto [centre, scale] = shifts[entry.index];
    entry.value = static_cast<float>((entry.value - centre) * scale);
  });
  return shifts;
}

}  // namespace textlogit
