#include "format/pruner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/cold.hpp"
#include "common/scratch.hpp"
#include "features/gram_cutter.hpp"
#include "features/vocabulary.hpp"
#include "format/file_format.hpp"
#include "format/rounder.hpp"
#include "format/term_order.hpp"

namespace textlogit {
namespace {

/// A word whose step is this fine is common. It is kept even without weights, to count as known.
constexpr double kCommonWordStep = 1;

/// Adds a list to `errors`: what `row` has lost by being rounded. A weight that was a multiple
/// already has lost nothing but its last digit.
[[gnu::noinline]] void addError(std::span<const Entry> row, std::span<const Entry> rounded,
                                SparseRows& errors) {
  auto kept = rounded.begin();
  for (const auto [index, weight] : row) {
    const float error =
        weight - (kept != rounded.end() && kept->index == index ? kept++->value : 0);
    if (std::abs(error) > 1e-6F * std::abs(weight)) errors.items.push_back({index, error});
  }
  errors.endList();
}

/// Sums a word's own weights and whatever its n-grams have lost, which they must make up for.
class ErrorCompensator {
 public:
  ErrorCompensator(const SparseRows& gramErrors, std::size_t outputs)
      : gramErrors_(gramErrors), sums_(outputs), compensated_(outputs) {}

  [[gnu::noinline]] std::span<const Entry> compensate(std::span<const Entry> own,
                                                      std::span<const std::uint32_t> grams) {
    if (own.empty()) return {};
    float* const sums = sums_.data();
    for (const Entry entry : own) sums[entry.index] = entry.value;
    for (const std::uint32_t gram : grams) {
      for (const Entry error : gramErrors_[gram]) sums[error.index] += error.value;
    }
    std::size_t size = 0;
    for (std::uint32_t k = 0; k < sums_.size(); ++k) {
      compensated_[size] = {k, sums[k]};
      size += static_cast<std::size_t>(std::exchange(sums[k], 0) != 0);
    }
    return {compensated_.data(), size};
  }

 private:
  const SparseRows& gramErrors_;
  std::vector<float> sums_;
  std::vector<Entry> compensated_;
};

/// Raises `largest` to the largest weight, as a multiple of its level's step at a base step of 1.
Steps findLargest(const SparseRows& rows, std::span<const Level> levels, double& largest) {
  co_yield pacedLoop(0, rows.size(), [&](std::size_t i) {
    float own = 0;
    for (const Entry entry : rows[i]) own = std::max(own, std::abs(entry.value));
    largest = std::max(largest, own / stepAt(1, levels[i]));
    return workOfTerm(rows[i].size());
  });
}

}  // namespace

TEXTLOGIT_COLD Steps Pruner::prepare() {
  std::vector<Key> keys;
  KeyTable grams;
  co_yield listGramKeys(model_.grams.names, keys);
  co_yield grams.assign(keys);
  GramCutter cutter(model_.settings);
  std::vector<std::uint32_t> found;
  gramsOfWords_ = {};
  co_yield pacedLoop(0, model_.words.size(), [&](std::size_t word) {
    const bool hasWeights = !model_.words.rows[word].empty();
    if (hasWeights) {
      cutter.cut(Word::stored(model_.words.names[word]));
      const std::span<std::uint32_t> numbers = roomIn(found, cutter.keys().size());
      grams.findAll(cutter.keys(), numbers.data());
      for (const std::uint32_t gram : numbers) {
        if (gram != 0) gramsOfWords_.items.push_back(gram);
      }
    }
    gramsOfWords_.endList();
    return workOfTerm(hasWeights ? 2 * cutter.keys().size() : 0);
  });

  double largest = 0;
  co_yield findLargest(model_.words.rows, model_.words.levels, largest);
  co_yield findLargest(model_.phrases.rows, model_.phrases.levels, largest);
  co_yield findLargest(model_.grams.rows, model_.grams.levels, largest);
  co_yield findLargest(model_.vectorTerms.rows, model_.vectorTerms.levels, largest);
  for (Eigen::Index value = 0; value < model_.valueWeights.cols(); ++value) {
    for (const double weight : model_.valueWeights.col(value)) {
      largest = std::max(largest, std::abs(weight) / stepAt(1, model_.valueLevels[value]));
    }
  }
  finestStep_ = static_cast<float>(std::min(largest / (1 << 21), 1e30));
}

Steps Pruner::lightly(float step, Parameters& result) {
  co_yield prepare();
  co_yield prune(step, false, result);
}

/// `result` must be empty.
TEXTLOGIT_COLD Steps Pruner::prune(float step, bool isHard, Parameters& result) const {
  static_cast<Header&>(result) = model_;
  result.step = std::max(step, finestStep_);
  if (isHard) pruneValues(result);

  Rounder rounder(result.outputs(), result.step);
  result.grams.reserveFor(model_.grams);
  result.phrases.reserveFor(model_.phrases);
  result.words.reserveFor(model_.words);
  SparseRows gramErrors;
  gramErrors.items.reserve(model_.grams.rows.items.size());
  co_yield pacedLoop(0, model_.grams.size(), [&](std::size_t i) {
    const auto row = rounder.round(model_.grams.rows[i], model_.grams.levels[i]);
    if (!row.empty()) result.grams.add(model_.grams.names[i], model_.grams.levels[i], row);
    addError(model_.grams.rows[i], row, gramErrors);
    return workOfTerm(model_.grams.rows[i].size());
  });
  co_yield pacedLoop(1, model_.phrases.size(), [&](std::size_t i) {
    const auto row = rounder.round(model_.phrases.rows[i], model_.phrases.levels[i]);
    if (!row.empty()) result.phrases.add(model_.phrases.names[i], model_.phrases.levels[i], row);
    return workOfTerm(model_.phrases.rows[i].size());
  });
  co_yield pacedLoop(1, model_.tallies.size(), [&](std::size_t i) {
    const Level level = model_.tallies.levels[i];
    const auto row = model_.tallies.rows[i];
    if (!isHard || (result.effectOf(row) / stepAt(result.step, level)).squaredNorm() >= kNameCost) {
      result.tallies.add(model_.tallies.names[i], level, row);
    }
    return workOfTerm(row.size());
  });
  co_yield pruneWords(result, gramErrors, isHard);

  result.vectorStep = std::max(model_.vectorStep, result.step);
  rounder = Rounder(result.outputs(), result.vectorStep);
  const Terms<char>& terms = model_.vectorTerms;
  result.vectorTerms.reserveFor(terms);
  co_yield pacedLoop(1, terms.size(), [&](std::size_t i) {
    const auto row = rounder.round(terms.rows[i], terms.levels[i]);
    if (!row.empty()) result.vectorTerms.add(terms.names[i], terms.levels[i], row);
    return workOfTerm(terms.rows[i].size());
  });
}

TEXTLOGIT_COLD void Pruner::pruneValues(Parameters& result) const {
  result.hasExactValues = false;
  result.featureNames.clear();
  result.featureTransforms.clear();
  result.valueLevels.clear();
  Eigen::MatrixXd weights = std::move(result.valueWeights);
  Eigen::Index kept = 0;
  for (Eigen::Index value = 0; value < model_.valueWeights.cols(); ++value) {
    const Level level = model_.valueLevels[value];
    const double step = stepAt(result.step, level);
    bool isUsed = false;
    for (Eigen::Index k = 0; k < weights.rows(); ++k) {
      weights(k, kept) = nearestMultiple(weights(k, value), step, format::kLargestValueWeight);
      isUsed = isUsed || weights(k, kept) != 0;
    }
    if (value < std::ssize(model_.featureNames)) {
      const ValueTransform& transform = model_.featureTransforms[value];
      if (!model_.isVector && !transform.marksPresence && !isUsed) continue;
      result.featureTransforms.push_back(transform);
      result.featureNames.push_back(model_.featureNames[value]);
    }
    result.valueLevels.push_back(level);
    ++kept;
  }
  result.valueWeights.resize(weights.rows(), kept);
  std::copy_n(weights.data(), result.valueWeights.size(), result.valueWeights.data());
}

TEXTLOGIT_COLD Steps Pruner::pruneWords(Parameters& result, const SparseRows& gramErrors,
                                        bool isHard) const {
  std::vector<std::uint8_t> isNeeded(model_.words.size());
  for (const std::uint32_t word : result.phrases.names.items) isNeeded[word] = 1;
  for (const std::uint32_t word : result.tallies.names.items) isNeeded[word] = 1;

  Rounder rounder(result.outputs(), result.step);
  std::vector<std::uint32_t> newNumbers(model_.words.size());
  ErrorCompensator compensator(gramErrors, model_.outputs());
  co_yield pacedLoop(1, model_.words.size(), [&](std::size_t word) {
    const auto wanted = compensator.compensate(model_.words.rows[word], gramsOfWords_[word]);
    const Level level = model_.words.levels[word];
    const bool stays =
        !isHard || isNeeded[word] != 0 || stepAt(result.step, level) <= kCommonWordStep;
    const auto row = rounder.round(wanted, level, stays ? 0 : kNameCost);
    if (stays || !row.empty()) {
      newNumbers[word] = static_cast<std::uint32_t>(result.words.size());
      result.words.add(model_.words.names[word], level, row);
    }
    return workOfTerm((1 + gramsOfWords_[word].size()) * (1 + wanted.size() / 4));
  });
  renumberWords(result, newNumbers);
}

TEXTLOGIT_COLD std::vector<std::uint8_t> Pruner::fileWithin(std::size_t maxBytes) {
  prepare().finish();
  const auto fileAt = [&](double step) {
    Parameters pruned;
    prune(static_cast<float>(step), true, pruned).finish();
    return writeModel(pruned);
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
