#include "train/named_features.hpp"

#include <algorithm>

#include "common/ordering.hpp"
#include "common/random.hpp"
#include "features/key_table.hpp"

namespace textlogit {
namespace {

/// Medians are taken over about this many values, which puts them within 4% of the spread.
constexpr std::size_t kSampleSize = 1000;
/// In median deviations. 99% of a normal feature lies within it, and so stays linear.
constexpr double kKnee = 4;
/// Of n values, the range and the knee are widened by this over n: few rows show little of them.
constexpr double kSlack = 8;
/// Values that lie this many times their range from 0, as years do, are no counts.
constexpr double kFarFromZero = 10;

struct Summary {
  std::size_t given = 0;
  std::size_t nonzero = 0;
  /// Of the values other than 0.
  double least = HUGE_VAL;
  double most = -HUGE_VAL;
  /// A sparse feature, such as a flag or a count, is 0 where it is missing.
  bool isSparse = false;
  std::vector<double> sample;

  void add(double value) {
    ++given;
    if (value == 0) return;
    ++nonzero;
    least = std::min(least, value);
    most = std::max(most, value);
  }

  void classify(std::size_t rows, bool hasOtherRows) {
    const bool isFlag = least >= most && (nonzero < rows || hasOtherRows);
    const bool isFar = std::max(least, -most) > kFarFromZero * (most - least);
    isSparse = isFlag || (2 * nonzero <= rows && !isFar);
  }

  /// How many values tell its centre and spread.
  [[nodiscard]] std::size_t count() const { return isSparse ? nonzero : given; }
};

double medianOf(std::span<const double> values) {
  if (values.empty()) return 0;
  const std::vector<std::uint32_t> order = orderFalling(values);
  return (values[order[(values.size() - 1) / 2]] + values[order[values.size() / 2]]) / 2;
}

std::vector<Summary> summarize(const NamedRows& rows, std::size_t features, bool hasOtherRows) {
  std::vector<Summary> summaries(features);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows.forEach(row, [&](NamedValue named) { summaries[named.index].add(named.value); });
  }
  for (Summary& summary : summaries) summary.classify(rows.size(), hasOtherRows);
  Random random;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows.forEach(row, [&](NamedValue named) {
      Summary& summary = summaries[named.index];
      if (summary.isSparse && (named.value == 0 || summary.least == summary.most)) return;
      if (random.below(summary.count()) < kSampleSize) summary.sample.push_back(named.value);
    });
  }
  return summaries;
}

void widen(ValueTransform& transform, const Summary& summary) {
  const bool hasZero = summary.given > summary.nonzero;
  transform.low = std::min({transform.low, summary.least, hasZero ? 0 : HUGE_VAL});
  transform.high = std::max({transform.high, summary.most, hasZero ? 0 : -HUGE_VAL});
}

ValueTransform robustTransform(Summary& summary) {
  const double median = medianOf(summary.sample);
  for (double& value : summary.sample) value = std::abs(value - median);
  std::erase(summary.sample, 0.0);
  const double slack = kSlack / static_cast<double>(std::max<std::size_t>(summary.count(), 1));

  const double centre = summary.isSparse ? 0 : median;
  ValueTransform transform{centre, centre, centre};
  widen(transform, summary);
  if (summary.sample.empty()) return transform;
  const double spread = medianOf(summary.sample);
  transform.knee = std::max(std::abs(median - centre) + (1 + slack) * kKnee * spread,
                            ValueTransform::kLeastKnee);
  transform.low -= slack * spread;
  transform.high += slack * spread;
  return transform;
}

}  // namespace

void fitTransforms(const NamedRows& rows, ValueHandling handling, bool hasOtherRows,
                   Header& model) {
  const std::size_t known = model.featureTransforms.size();
  const std::size_t features = model.featureNames.size();
  model.featureTransforms.resize(features);
  if (handling == ValueHandling::kRaw || features == 0) return;

  std::vector<Summary> summaries = summarize(rows, features, hasOtherRows);
  for (std::size_t i = 0; i < features; ++i) {
    Summary& summary = summaries[i];
    ValueTransform& transform = model.featureTransforms[i];
    const bool isMissingSomewhere = summary.given < rows.size() || hasOtherRows;
    if (i < known) {
      widen(transform, summary);
    } else if (handling == ValueHandling::kCentred) {
      if (!isMissingSomewhere && !summary.isSparse) transform.centre = medianOf(summary.sample);
    } else {
      transform = robustTransform(summary);
      transform.marksPresence = isMissingSomewhere && !summary.isSparse && !model.isVector;
      if (transform.marksPresence) {
        model.featureNames.push_back(presenceName(model.featureNames[i]));
        model.featureTransforms.emplace_back();
      }
    }
  }
}

SparseRows transformRows(const NamedRows& rows, const Header& model) {
  const ValueReader reader(model.featureNames, model.featureTransforms);
  SparseRows values;
  const auto add = [&](std::uint32_t index, double value) {
    if (value != 0) values.items.push_back({index, static_cast<float>(value)});
  };
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows.forEach(row, [&](NamedValue named) { reader.read(named, add); });
    values.endList();
  }
  return values;
}

Categories::Categories(const SparseRows& values, const Header& model) {
  std::vector<float> counts(model.featureNames.size());
  for (const auto [index, value] : values.items) counts[index] += value == 1 ? 1 : HUGE_VALF;

  KeyTable numbers;
  for (std::uint32_t i = 0; i < counts.size(); ++i) {
    const std::string_view name = model.featureNames[i];
    const std::size_t sign = name.find('=');
    if (sign == std::string_view::npos) continue;
    const std::uint32_t number = numbers.insert(keyOf(name.substr(0, sign)));
    keys_.resize(numbers.size());
    keys_[number - 1].push_back({i, counts[i]});
  }

  // The rows that lack a key show what its absence means, and a few of them outweigh the average.
  constexpr float kRowsOfAverage = 4;
  const auto rows = static_cast<float>(values.size());
  for (std::vector<Entry>& flags : keys_) {
    float total = 0;
    for (const Entry flag : flags) total += flag.value;
    if (total == 0 || total > rows) flags.clear();
    for (Entry& flag : flags)
      flag.value *= kRowsOfAverage / (kRowsOfAverage + rows - total) / total;
  }
}

void Categories::centre(Header& model) const {
  for (Eigen::Index k = 0; k < model.outputs(); ++k) {
    for (const std::vector<Entry>& flags : keys_) {
      double mean = 0;
      for (const Entry flag : flags) mean += flag.value * model.valueWeights(k, flag.index);
      for (const Entry flag : flags) model.valueWeights(k, flag.index) -= mean;
      model.bias[k] += mean;
    }
  }
}

}  // namespace textlogit
