#pragma once

#include "common/lanes.hpp"
#include "learn/solver.hpp"

namespace textlogit {

/// to += factor · from, for the short vectors that hold one number an output.
inline void addScaled(double* to, double factor, const double* from, Eigen::Index size) {
  if (size == 1) {
    *to += factor * *from;
    return;
  }
  for (const double* const end = to + (size & -2); to != end; to += 2, from += 2) {
    storeVector(to, loadVector<DoubleLane>(to) + factor * loadVector<DoubleLane>(from));
  }
  if (size % 2 != 0) *to += factor * *from;
}

/// A solver that keeps the weights themselves, outputs × columns, in double precision.
/// `Rows` is a `Design`, or anything else with its `columns` and `forEach`.
template <class Rows = Design>
class PrimalSolver : public Solver {
 public:
  PrimalSolver(const Rows& design, const Targets& targets, const Eigen::MatrixXd& start = {})
      : design_(design), targets_(targets), weights_(start) {
    if (start.size() == 0) {
      weights_.setZero(targets.outputs, static_cast<Eigen::Index>(design.columns));
    }
  }

  void weightsOf(std::size_t column, Eigen::VectorXd& weights) const override {
    weights = weights_.col(static_cast<Eigen::Index>(column));
  }

  void logitsOf(std::size_t row, Eigen::VectorXd& logits) override {
    logits.resize(targets_.outputs);
    writeLogits(row, logits.data());
  }

  [[nodiscard]] Eigen::MatrixXf state() const override { return weights_.template cast<float>(); }

 protected:
  [[gnu::always_inline]] void writeLogits(std::size_t row, double* logits) const {
    const Eigen::Index outputs = targets_.outputs;
    const double* const weights = weights_.data();
    if (outputs == 1) {
      double logit = targets_.offsetOf(row, 0);
      design_.forEach(
          row, [&](std::uint32_t column, double value) { logit += value * weights[column]; });
      *logits = logit;
      return;
    }
    for (Eigen::Index k = 0; k < outputs; ++k) logits[k] = targets_.offsetOf(row, k);
    design_.forEach(row, [&](std::uint32_t column, double value) {
      addScaled(logits, value, weights + column * outputs, outputs);
    });
  }

  const Rows& design_;
  const Targets& targets_;
  Eigen::MatrixXd weights_;
};

}  // namespace textlogit
