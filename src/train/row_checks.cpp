#include "train/row_checks.hpp"

#include <algorithm>

namespace textlogit {
namespace {

constexpr Limit kRowCount{10'000'000, "rows", "Train on a sample."};
constexpr Limit kCellCount{250'000'000, "rows × labels", "Train on a sample, or merge labels."};

}  // namespace

RowChecks::RowChecks(const TrainingSettings& settings, const Model* base)
    : hasBase_(base != nullptr),
      refusesNegatives_(settings.learning.naiveBayesAlpha.has_value()),
      readsText_(settings.features.hasNgrams() || settings.features.classCounts ||
                 !settings.lexicons.empty() || settings.hasVectors),
      isWeighted_(base != nullptr ? base->parameters().labels.size() : 0) {}

void RowChecks::refuseNegative(std::string_view name, double value) {
  throw Error("BAD_EXAMPLE", "naiveBayes cannot take negative values, but the feature " +
                                 showText(name) + " is " + showNumber(value) + ".");
}

void RowChecks::count(std::span<const std::uint32_t> labels, double weight) {
  for (const std::uint32_t label : labels) {
    if (label >= isWeighted_.size()) isWeighted_.resize(label + 1);
    if (weight > 0) isWeighted_[label] = 1;
  }
  hasWeight_ = hasWeight_ || weight > 0;
  kRowCount.check(++rows_);
  kCellCount.check(std::uint64_t{rows_} * isWeighted_.size());
}

void RowChecks::end(std::span<const std::string> labels, bool isMultiLabel,
                    std::optional<std::uint32_t> fallback) const {
  if (!hasWeight_) {
    throw Error("NO_EXAMPLES", std::string("Expected examples such as { text, label }, but got ") +
                                   (rows_ == 0 ? "no rows." : "only rows of weight 0."));
  }
  const auto weighted = std::count(isWeighted_.begin(), isWeighted_.end(), 1);
  const auto only = static_cast<std::uint32_t>(
      std::find(isWeighted_.begin(), isWeighted_.end(), 1) - isWeighted_.begin());
  if (!hasBase_ && weighted == 0) {
    throw Error("ONE_LABEL", "Expected at least one label, but the labels of every row are empty.");
  }
  if (!hasBase_ && weighted == 1 && !isMultiLabel && fallback.value_or(only) == only) {
    throw Error("ONE_LABEL", "Expected at least two labels, but got only one: " + labels[only] +
                                 ". Add rows with another label.");
  }
  if (!readsText_ && !hasValues_) {
    throw Error("BAD_OPTION",
                "There is nothing to learn from: wordNgrams and charNgrams are off, and no row has "
                "features. Turn one of them on.",
                {.options = {"wordNgrams", "charNgrams"}});
  }
}

}  // namespace textlogit
