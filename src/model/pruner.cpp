#include "model/pruner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "features/gram_cutter.hpp"
#include "features/vocabulary.hpp"
#include "model/file_format.hpp"
#include "model/ordering.hpp"

namespace textlogit {
namespace {

// A bit of the file buys about an eighth of a squared step of error, so these are in those units.

/// What a row must be worth to pay for its term's name.
constexpr double kNameCost = 3;
/// What a weight must be worth to be kept, where a zero is written anyway and where it is not.
constexpr double kDenseCost = 0.36;
constexpr double kSparseCost = 0.8;
/// A word whose step is this fine is common. It is kept even without weights, to count as known.
constexpr double kCommonWordStep = 1;

/// The nearest multiple of `step` that a file can hold. Only absurd weights meet the bounds.
double nearestMultiple(double weight, double step, double largestWeight) {
  const double most = std::min(0x1p22, std::floor(0.99 * largestWeight / step));
  return step * std::clamp(std::nearbyint(weight / step), -most, most);
}

/// Rounds one row at a time.
class Rounder {
 public:
  explicit Rounder(const Parameters& model)
      : step_(model.step),
        cost_(model.outputs() > format::kWidestDenseRow ? kSparseCost : kDenseCost) {}

  /// The rounded row; empty if it is worth less than `least`.
  std::span<const Entry> round(std::span<const Entry> row, Level level, double least) {
    const double step = stepAt(step_, level);
    const double inverse = 1 / step;
    double worth = 0;
    rounded_.clear();
    for (const Entry entry : row) {
      const double multiple = entry.value * inverse;
      if (multiple * multiple < cost_) continue;
      worth += multiple * multiple;
      const double weight = nearestMultiple(entry.value, step, format::kLargestWeight);
      rounded_.push_back({entry.index, static_cast<float>(weight)});
    }
    if (worth < least) rounded_.clear();
    return rounded_;
  }

 private:
  float step_;
  double cost_;
  std::vector<Entry> rounded_;
};

template <class Item>
double largestMultiple(const Terms<Item>& terms) {
  double largest = 0;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const double inverse = 1 / stepAt(1, terms.levels[i]);
    for (const Entry entry : terms.rows[i])
      largest = std::max(largest, std::abs(entry.value) * inverse);
  }
  return largest;
}

}  // namespace

Pruner::Pruner(const Parameters& model) : model_(model) {
  const KeyTable grams = indexGrams(model.grams.names);
  GramCutter cutter(model.settings.charNgrams);
  std::vector<std::uint32_t> found;
  for (std::size_t word = 0; word < model.words.size(); ++word) {
    if (!model.words.rows[word].empty()) {
      cutter.cut(Word::stored(model.words.names[word]));
      found.resize(cutter.keys().size());
      grams.findAll(cutter.keys(), found.data());
      std::erase(found, 0U);
    }
    gramsOfWords_.add(found);
    found.clear();
  }

  double largest = std::max(
      {largestMultiple(model.words), largestMultiple(model.phrases), largestMultiple(model.grams)});
  for (Eigen::Index value = 0; value < model.valueWeights.cols(); ++value) {
    const double weight = model.valueWeights.col(value).cwiseAbs().maxCoeff();
    largest = std::max(largest, weight / stepAt(1, model.valueLevels[value]));
  }
  finestStep_ = static_cast<float>(std::min(largest / (1 << 21), 1e30));
}

Parameters Pruner::prune(float step, bool isHard) const {
  Parameters result;
  static_cast<Header&>(result) = model_;
  result.step = std::max(step, finestStep_);
  if (isHard) pruneValues(result);

  Rounder rounder(result);
  SparseRows grams;
  for (std::size_t i = 0; i < model_.grams.size(); ++i) {
    grams.add(rounder.round(model_.grams.rows[i], model_.grams.levels[i], kNameCost));
    if (!grams[i].empty())
      result.grams.add(model_.grams.names[i], model_.grams.levels[i], grams[i]);
  }
  for (std::size_t i = 1; i < model_.phrases.size(); ++i) {
    const auto row = rounder.round(model_.phrases.rows[i], model_.phrases.levels[i], kNameCost);
    if (!row.empty()) result.phrases.add(model_.phrases.names[i], model_.phrases.levels[i], row);
  }
  for (std::size_t i = 1; i < model_.tallies.size(); ++i) {
    const Level level = model_.tallies.levels[i];
    const auto row = model_.tallies.rows[i];
    if (isHard && (result.effectOf(row) / stepAt(result.step, level)).squaredNorm() < kNameCost)
      continue;
    result.tallies.add(model_.tallies.names[i], level, row);
  }
  pruneWords(result, grams, isHard);
  return result;
}

void Pruner::pruneValues(Parameters& result) const {
  result.hasExactValues = false;
  result.featureNames.clear();
  result.valueLevels.clear();
  Eigen::Index kept = 0;
  for (Eigen::Index value = 0; value < model_.valueWeights.cols(); ++value) {
    const Level level = model_.valueLevels[value];
    const double step = stepAt(result.step, level);
    auto weights = result.valueWeights.col(kept);
    weights = model_.valueWeights.col(value);
    for (double& weight : weights)
      weight = nearestMultiple(weight, step, format::kLargestValueWeight);
    if (value < std::ssize(model_.featureNames)) {
      if (!model_.isVector && weights.isZero(0)) continue;
      result.featureNames.push_back(model_.featureNames[value]);
    }
    result.valueLevels.push_back(level);
    ++kept;
  }
  result.valueWeights.conservativeResize(Eigen::NoChange, kept);
}

void Pruner::pruneWords(Parameters& result, const SparseRows& grams, bool isHard) const {
  std::vector<bool> isNeeded(model_.words.size(), !isHard);
  for (const std::uint32_t word : result.phrases.names.items) isNeeded[word] = true;
  for (const std::uint32_t word : result.tallies.names.items) isNeeded[word] = true;

  Rounder rounder(result);
  std::vector<std::uint32_t> newNumbers(model_.words.size());
  std::vector<float> sums(model_.outputs());
  std::vector<Entry> wanted;
  for (std::size_t word = 1; word < model_.words.size(); ++word) {
    // A word's own weights make up for whatever its n-grams have lost.
    wanted.clear();
    if (!model_.words.rows[word].empty()) {
      for (const Entry entry : model_.words.rows[word]) sums[entry.index] = entry.value;
      for (const std::uint32_t gram : gramsOfWords_[word]) {
        for (const Entry entry : model_.grams.rows[gram]) sums[entry.index] += entry.value;
        for (const Entry entry : grams[gram]) sums[entry.index] -= entry.value;
      }
      for (std::uint32_t k = 0; k < sums.size(); ++k) {
        if (sums[k] != 0) wanted.push_back({k, std::exchange(sums[k], 0)});
      }
    }
    const Level level = model_.words.levels[word];
    const bool stays = isNeeded[word] || stepAt(result.step, level) <= kCommonWordStep;
    const auto row = rounder.round(wanted, level, stays ? 0 : kNameCost);
    if (row.empty() && !stays) continue;
    newNumbers[word] = static_cast<std::uint32_t>(result.words.size());
    result.words.add(model_.words.names[word], level, row);
  }
  renumberWords(result, newNumbers);
}

std::vector<std::uint8_t> Pruner::fileWithin(std::size_t maxBytes) const {
  const auto fileAt = [&](double step) {
    return writeModel(prune(static_cast<float>(step), true));
  };
  // Nothing is left at a step far above the largest weight.
  double coarse = std::max(finestStep_ * 0x1p24, 2 * kCommonWordStep);
  std::vector<std::uint8_t> best = fileAt(coarse);
  if (best.size() > maxBytes) return best;

  // The answer is seldom far from the present step, so the search starts near it.
  double fine = model_.step;
  while (coarse > 1.005 * fine && best.size() < maxBytes - maxBytes / 100) {
    const double middle = std::min(std::sqrt(fine * coarse), 8 * fine);
    std::vector<std::uint8_t> file = fileAt(middle);
    (file.size() <= maxBytes ? coarse : fine) = middle;
    if (file.size() <= maxBytes) best = std::move(file);
  }
  return best;
}

}  // namespace textlogit
