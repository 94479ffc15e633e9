#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "common/lists.hpp"

namespace textlogit {

/// One hand-built feature of a row. A feature that is missing has none.
struct NamedValue {
  std::uint32_t index = 0;
  double value = 0;
};

/// The named values of many rows, as they were given.
class NamedRows {
 public:
  void add(std::span<const NamedValue> row);

  template <class Visit>
  void forEach(std::size_t row, Visit visit) const {
    const double* value = values_.data() + indices_.starts[row];
    for (const std::uint32_t index : indices_[row]) visit(NamedValue{index, *value++});
    for (const std::uint32_t index : zeros_[row]) visit(NamedValue{index, 0});
  }

  [[nodiscard]] std::size_t size() const { return indices_.size(); }

 private:
  IndexLists indices_;
  std::vector<double> values_;
  /// Kept apart, since a long vector may hold little else.
  IndexLists zeros_;
};

/// Turns a named value into what its weights multiply. A missing value gives 0.
struct ValueTransform {
  /// The value that gives 0, and so the one that a missing value counts as.
  double centre = 0;
  /// Values are clipped to these.
  double low = -HUGE_VAL;
  double high = HUGE_VAL;
  /// Further than this from the centre, a value grows only by its logarithm.
  double knee = HUGE_VAL;
  /// Having the value at all is a feature too, whose name is its `presenceName`.
  bool marksPresence = false;

  [[nodiscard]] double operator()(double value) const;
  /// Whether every value that a row may have gives a finite number.
  [[nodiscard]] bool isSound() const {
    return std::abs(centre) <= 1e30 && low <= centre && centre <= high && knee >= kLeastKnee;
  }

  static constexpr double kLeastKnee = 1e-300;
};

inline std::string presenceName(const std::string& feature) { return feature + "=given"; }

/// Turns a row's named values into a model's. Training and prediction both read through it.
class ValueReader {
 public:
  /// There is a transform for each name. They must outlive the reader.
  ValueReader(std::span<const std::string> names, std::span<const ValueTransform> transforms);

  /// Calls `visit(index, value)` for what `given` adds. An unknown feature adds nothing.
  template <class Visit>
  void read(NamedValue given, Visit visit) const {
    if (given.index >= transforms_.size()) return;
    visit(given.index, transforms_[given.index](given.value));
    if (presences_[given.index] != 0) visit(presences_[given.index] - 1, 1.0);
  }

 private:
  std::span<const ValueTransform> transforms_;
  /// For each feature, the one that marks its presence, counted from 1; or 0.
  std::vector<std::uint32_t> presences_;
};

}  // namespace textlogit
