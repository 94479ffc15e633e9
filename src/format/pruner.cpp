#include "format/pruner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/scratch.hpp"
#include "features/gram_cutter.hpp"
#include "features/vocabulary.hpp"
#include "format/file_format.hpp"
#include "format/term_order.hpp"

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

/// The largest multiple of `step` that a file can hold. Only absurd weights meet it.
double largestMultiple(double step, double largestWeight) {
  return std::min(0x1p22, std::floor(0.99 * largestWeight / step));
}

double nearestUpTo(double most, double multiple) {
  return std::clamp(std::nearbyint(multiple), -most, most);
}

/// Rounds one row at a time.
class Rounder {
 public:
  explicit Rounder(const Parameters& model)
      : step_(model.step),
        cost_(model.outputs() > format::kWidestDenseRow ? kSparseCost : kDenseCost) {}

  /// The rounded row; empty if it is worth less than `least`.
  [[gnu::noinline]] std::span<const Entry> round(std::span<const Entry> row, Level level,
                                                 double least) {
    const double step = stepAt(step_, level);
    const double inverse = 1 / step;
    const double most = largestMultiple(step, format::kLargestWeight);
    Entry* const rounded = roomIn(rounded_, row.size()).data();
    std::size_t size = 0;
    double worth = 0;
    for (const Entry entry : row) {
      const double multiple = entry.value * inverse;
      const auto isKept = static_cast<std::size_t>(multiple * multiple >= cost_);
      worth += static_cast<double>(isKept) * multiple * multiple;
      rounded[size] = {entry.index, static_cast<float>(step * nearestUpTo(most, multiple))};
      size += isKept;
    }
    return {rounded, worth < least ? 0 : size};
  }

 private:
  float step_;
  double cost_;
  std::vector<Entry> rounded_;
};

/// Adds a list to `losses`: what `row` has lost by being rounded.
[[gnu::noinline]] void addLoss(std::span<const Entry> row, std::span<const Entry> rounded,
                               SparseRows& losses) {
  auto kept = rounded.begin();
  for (Entry entry : row) {
    if (kept != rounded.end() && kept->index == entry.index) entry.value -= kept++->value;
    losses.items.push_back(entry);
  }
  losses.endList();
}

/// Sums a word's own weights and whatever its n-grams have lost, which they must make up for.
class WordMender {
 public:
  WordMender(const SparseRows& gramLosses, std::size_t outputs)
      : gramLosses_(gramLosses), sums_(outputs), mended_(outputs) {}

  [[gnu::noinline]] std::span<const Entry> mend(std::span<const Entry> own,
                                                std::span<const std::uint32_t> grams) {
    if (own.empty()) return {};
    float* const sums = sums_.data();
    for (const Entry entry : own) sums[entry.index] = entry.value;
    for (const std::uint32_t gram : grams) {
      for (const Entry loss : gramLosses_[gram]) sums[loss.index] += loss.value;
    }
    std::size_t size = 0;
    for (std::uint32_t k = 0; k < sums_.size(); ++k) {
      mended_[size] = {k, sums[k]};
      size += static_cast<std::size_t>(std::exchange(sums[k], 0) != 0);
    }
    return {mended_.data(), size};
  }

 private:
  const SparseRows& gramLosses_;
  std::vector<float> sums_;
  std::vector<Entry> mended_;
};

template <class Item>
double largestInSteps(const Terms<Item>& terms) {
  double largest = 0;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const double inverse = 1 / stepAt(1, terms.levels[i]);
    for (const Entry entry : terms.rows[i]) {
      largest = std::max(largest, std::abs(entry.value) * inverse);
    }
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
      {largestInSteps(model.words), largestInSteps(model.phrases), largestInSteps(model.grams)});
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
  SparseRows gramLosses;
  gramLosses.items.reserve(model_.grams.rows.items.size());
  for (std::size_t i = 0; i < model_.grams.size(); ++i) {
    const auto row = rounder.round(model_.grams.rows[i], model_.grams.levels[i], kNameCost);
    if (!row.empty()) result.grams.add(model_.grams.names[i], model_.grams.levels[i], row);
    addLoss(model_.grams.rows[i], row, gramLosses);
  }
  for (std::size_t i = 1; i < model_.phrases.size(); ++i) {
    const auto row = rounder.round(model_.phrases.rows[i], model_.phrases.levels[i], kNameCost);
    if (!row.empty()) result.phrases.add(model_.phrases.names[i], model_.phrases.levels[i], row);
  }
  for (std::size_t i = 1; i < model_.tallies.size(); ++i) {
    const Level level = model_.tallies.levels[i];
    const auto row = model_.tallies.rows[i];
    if (isHard && (result.effectOf(row) / stepAt(result.step, level)).squaredNorm() < kNameCost) {
      continue;
    }
    result.tallies.add(model_.tallies.names[i], level, row);
  }
  pruneWords(result, gramLosses, isHard);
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
    for (double& weight : weights) {
      weight =
          step * nearestUpTo(largestMultiple(step, format::kLargestValueWeight), weight / step);
    }
    if (value < std::ssize(model_.featureNames)) {
      if (!model_.isVector && weights.isZero(0)) continue;
      result.featureNames.push_back(model_.featureNames[value]);
    }
    result.valueLevels.push_back(level);
    ++kept;
  }
  result.valueWeights.conservativeResize(Eigen::NoChange, kept);
}

void Pruner::pruneWords(Parameters& result, const SparseRows& gramLosses, bool isHard) const {
  std::vector<bool> isNeeded(model_.words.size(), !isHard);
  for (const std::uint32_t word : result.phrases.names.items) isNeeded[word] = true;
  for (const std::uint32_t word : result.tallies.names.items) isNeeded[word] = true;

  Rounder rounder(result);
  std::vector<std::uint32_t> newNumbers(model_.words.size());
  WordMender mender(gramLosses, model_.outputs());
  for (std::size_t word = 1; word < model_.words.size(); ++word) {
    const auto wanted = mender.mend(model_.words.rows[word], gramsOfWords_[word]);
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
