#pragma once

#include "learn/solver.hpp"

namespace textlogit {

/// to += factor · from, for the short vectors that hold one number an output.
inline void addScaled(double* to, double factor, const double* from, Eigen::Index size) {
  if (size == 1) {
    *to += factor * *from;
    return;
  }
  for (Eigen::Index k = 0; k < size; ++k) to[k] += factor * from[k];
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
    targets_.startLogits(row, logits);
    design_.forEach(row, [&](std::uint32_t column, double value) {
      addScaled(logits.data(), value, &weights_(0, column), targets_.outputs);
    });
  }

  [[nodiscard]] Eigen::MatrixXf state() const override { return weights_.template cast<float>(); }

 protected:
  const Rows& design_;
  const Targets& targets_;
  Eigen::MatrixXd weights_;
};

}  // namespace textlogit
