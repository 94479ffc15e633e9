#pragma once

#include "common/random.hpp"
#include "learn/lazy_weights.hpp"
#include "learn/solver.hpp"

namespace textlogit {

/// Stochastic dual coordinate ascent, for an L2 penalty and rows of about unit length.
/// The intercept is penalised like any other column.
class DualSolver final : public Solver {
 public:
  /// `start` is a `state()`, or empty.
  DualSolver(const Design& design, const Targets& targets, Eigen::MatrixXf start = {});

  Steps solve(Penalty penalty, Precision precision) override;
  void weightsOf(std::size_t column, Eigen::VectorXd& weights) const override;
  void logitsOf(std::size_t row, Eigen::VectorXd& logits) override;
  [[nodiscard]] Eigen::MatrixXf state() const override;

  /// The parts of `solve`. Whatever a caller adds to W is what the penalty then pulls toward.
  LazyWeights& weights() { return weights_; }
  /// W += Σ αᵢxᵢᵀ.
  Steps addRowsToWeights();
  /// One step on each row.
  Steps pass(double inverseStrength);

 private:
  /// Sums over the rows of one pass, each weighted by sᵢ.
  struct Totals {
    double loss = 0;
    double penalty = 0;
    double gap = 0;
  };

  std::span<Lane> alphaOf(std::size_t row);
  [[nodiscard]] std::size_t workOf(std::size_t row) const;
  Steps visit(std::span<const std::uint32_t> rows, void (DualSolver::*act)(std::uint32_t));
  void prefetch(std::span<const std::uint32_t> rows);
  Steps coolDown();
  void restore(std::uint32_t row);
  void multiply(std::size_t row, bool syncs);
  void ascend(std::uint32_t row);

  const Design& design_;
  const Targets& targets_;
  std::size_t lanes_;
  std::vector<std::uint32_t> order_;
  LazyWeights weights_;
  bool isWarm_;
  /// A column of whole lanes for each row.
  Eigen::MatrixXf alphas_;
  /// 0 until the row's first step.
  std::vector<float> squaredNorms_;
  float inverseStrength_ = 1;
  float stepShare_ = 1;
  float negligible_ = 0.01F;
  volatile float prefetched_ = 0;
  Totals totals_;
  /// The rows whose own gap was large when last visited.
  std::vector<std::uint32_t> lagging_;
  Random random_;
  Lanes logits_, p_, change_, outputWeights_;
  std::vector<std::uint32_t> activeLanes_;
};

}  // namespace textlogit
