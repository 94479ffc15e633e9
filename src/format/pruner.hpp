#pragma once

#include <vector>

#include "common/steps.hpp"
#include "model/parameters.hpp"

namespace textlogit {

/// Rounds a model's weights to multiples of their steps, and drops the terms that are then not
/// worth their bytes. One number, the step, trades size against error.
class Pruner {
 public:
  /// `model` must outlive the pruner. Its terms keep their order.
  explicit Pruner(const Parameters& model) : model_(model) {}

  /// Keeps every word and tally, and the exact value weights. This is how training ends.
  Steps lightly(float step, Parameters& result);

  /// The file of a sorted model with the finest step that fits; or, if none does, the smallest.
  [[nodiscard]] std::vector<std::uint8_t> fileWithin(std::size_t maxBytes);

 private:
  /// Fills in what does not depend on the step.
  Steps prepare();
  Steps prune(float step, bool isHard, Parameters& result) const;
  void pruneValues(Parameters& result) const;
  Steps pruneWords(Parameters& result, const SparseRows& gramErrors, bool isHard) const;

  const Parameters& model_;
  /// The n-grams of each word that has weights of its own.
  IndexLists gramsOfWords_;
  /// Any finer, and a weight would have more digits than a float.
  float finestStep_ = 0;
};

/// The step at which a model of that many terms errs by about 0.02 in a logit; halving it would
/// halve the error, for one more bit a weight and more weights kept. Under some 30,000 terms of up
/// to a dozen outputs, where bytes matter less, the step shrinks with the model.
inline float usualStep(std::size_t terms, Eigen::Index outputs) {
  const auto count = static_cast<float>(terms + 100);
  const float dozens = std::max(static_cast<float>(outputs) / 12, 1.0F);
  return std::min(0.06F / std::sqrt(count), 1e-8F * count * dozens);
}

}  // namespace textlogit
