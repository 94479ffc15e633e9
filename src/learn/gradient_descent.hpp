#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "common/error.hpp"
#include "learn/loss.hpp"
#include "learn/primal_solver.hpp"
#include "learn/random.hpp"

namespace textlogit {

struct DescentSettings {
  double learningRate = 0.1;
  /// Rows for each update. 1 is stochastic descent, and all rows are batch descent.
  std::size_t batchSize = std::numeric_limits<std::size_t>::max();
  std::size_t epochs = 100;
};

/// Gradient descent: for each batch, W ← W − η · mean((pᵢ − yᵢ)xᵢᵀ), then a proximal step on the
/// penalty. The loss that an epoch reports is taken before its updates.
///
/// A column catches up with its penalty steps only when a row next has it, so that a small batch
/// costs no more than its own entries.
template <class Rows = Design>
class GradientDescent final : public PrimalSolver<Rows> {
  using Base = PrimalSolver<Rows>;
  using Base::design_;
  using Base::targets_;
  using Base::weights_;

 public:
  GradientDescent(const Rows& design, const Targets& targets, const DescentSettings& settings,
                  const Eigen::MatrixXd& start = {})
      : Base(design, targets, start), settings_(settings), order_(targets.countedRows()) {}

  Steps solve(Penalty penalty, Precision /*precision*/) override {
    const std::size_t rows = order_.size();
    const std::size_t batchSize = std::min(settings_.batchSize, rows);
    const double totalWeight = targets_.totalWeight();
    l1Step_ = settings_.learningRate * penalty.l1() / totalWeight;
    l2Step_ = settings_.learningRate * penalty.l2() / totalWeight;
    gradient_.setZero(weights_.rows(), weights_.cols());
    seenAt_.assign(design_.columns, 0);
    updates_ = 1;

    const double firstLoss = presentLoss();
    Random random;
    Pacer pacer;
    for (std::size_t epoch = 0; epoch < settings_.epochs; ++epoch) {
      if (batchSize < rows) random.shuffle(order_);
      double loss = 0;
      for (std::size_t start = 0; start < rows; start += batchSize) {
        const std::size_t end = std::min(start + batchSize, rows);
        for (std::size_t i = start; i < end; ++i) {
          loss += addGradient(order_[i]);
          if (pacer.isDue(4 * design_.lengthOf(order_[i])))
            co_yield Step{shareOf(epoch, settings_.epochs)};
        }
        update(settings_.learningRate / (totalWeight * shareOf(end - start, rows)));
      }
      if (!std::isfinite(loss)) throw diverged();
      co_yield Step{shareOf(epoch + 1, settings_.epochs), loss / totalWeight};
    }
    for (std::uint32_t column = 0; column < design_.columns; ++column) catchUp(column);
    // The logistic loss seldom overflows. A rate that is too high shows as a loss that has grown.
    if (!(presentLoss() <= 2 * firstLoss)) throw diverged();
  }

 private:
  static Error diverged() {
    return {"DIVERGED",
            "Gradient descent diverged: the loss grew instead of falling. Use a smaller learning "
            "rate, or scale the features down."};
  }

  double lossOf(std::uint32_t row) {
    Base::logitsOf(row, residual_);
    return targets_.weights[row] * lossAndGradient(targets_.link, targets_.ones[row], residual_);
  }

  double presentLoss() {
    double loss = 0;
    for (const std::uint32_t row : order_) loss += lossOf(row);
    return loss;
  }

  double addGradient(std::uint32_t row) {
    design_.forEach(row, [&](std::uint32_t column, double /*value*/) {
      if (seenAt_[column] == updates_) return;
      catchUp(column);
      inBatch_.push_back(column);
    });
    const double loss = lossOf(row);
    design_.forEach(row, [&](std::uint32_t column, double value) {
      addScaled(&gradient_(0, column), targets_.weights[row] * value, residual_.data(),
                targets_.outputs);
    });
    return loss;
  }

  void update(double rate) {
    for (const std::uint32_t column : inBatch_) {
      weights_.col(column) -= rate * gradient_.col(column);
      gradient_.col(column).setZero();
    }
    inBatch_.clear();
    ++updates_;
  }

  /// Takes at once the steps |w| ← max(0, |w| − l1Step) / (1 + l2Step) that a column has missed.
  void catchUp(std::uint32_t column) {
    const auto missed = static_cast<double>(updates_ - std::exchange(seenAt_[column], updates_));
    if (column == 0 || l1Step_ + l2Step_ == 0) return;
    const double lost = -std::expm1(-missed * std::log1p(l2Step_));
    const double cut = l1Step_ * (l2Step_ == 0 ? missed : lost / l2Step_);
    for (double& weight : weights_.col(column)) {
      const double size = std::abs(weight) * (1 - lost) - cut;
      weight = size > 0 ? std::copysign(size, weight) : 0;
    }
  }

  DescentSettings settings_;
  std::vector<std::uint32_t> order_;
  double l1Step_ = 0;
  double l2Step_ = 0;
  Eigen::MatrixXd gradient_;
  Eigen::VectorXd residual_;
  std::vector<std::uint32_t> inBatch_;
  std::vector<std::uint64_t> seenAt_;
  std::uint64_t updates_ = 0;
};

}  // namespace textlogit
