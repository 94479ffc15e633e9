#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/limits.hpp"
#include "train/trainer.hpp"

namespace textlogit {

/// Checks a user's training rows one at a time, and then as a whole. It stands apart from
/// `Trainer`, which also takes the rows of a fold, and those may well have one label.
class RowChecks {
 public:
  RowChecks(const TrainingSettings& settings, const Model* base);

  /// The arguments are those of `checkExample`.
  template <class NameOf>
  void add(std::span<const NamedValue> values, std::span<const std::uint32_t> labels, double weight,
           NameOf nameOf) {
    checkExample(values, labels, weight, nameOf);
    for (std::size_t i = 0; refusesNegatives_ && i < values.size(); ++i) {
      if (values[i].value < 0) refuseNegative(nameOf(i), values[i].value);
    }
    count(labels, weight);
    hasValues_ = hasValues_ || !values.empty();
  }

  /// Checks that there is something to learn. `labels` are as a file holds them, by their numbers.
  void end(std::span<const std::string> labels, bool isMultiLabel,
           std::optional<std::uint32_t> fallback) const;

 private:
  [[noreturn]] static void refuseNegative(std::string_view name, double value);
  void count(std::span<const std::uint32_t> labels, double weight);

  bool hasBase_;
  bool refusesNegatives_;
  bool readsText_;
  bool hasValues_ = false;
  bool hasWeight_ = false;
  std::size_t rows_ = 0;
  std::vector<std::uint8_t> isWeighted_;
};

}  // namespace textlogit
