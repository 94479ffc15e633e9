// Gradient descent: for each batch, W ← W − η · mean((pᵢ − yᵢ)xᵢᵀ), then a proximal step on the
// penalty.
//
// A column catches up with its penalty steps only when a batch next has it, so that a small batch
// costs no more than its own entries. A batch of all rows opens each bundle once for them all.

#include "learn/gradient_descent.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <utility>

#include "common/error.hpp"
#include "common/random.hpp"
#include "learn/loss.hpp"
#include "learn/objective.hpp"
#include "learn/primal_solver.hpp"

namespace textlogit {
namespace {

using RowList = std::span<const std::uint32_t>;

constexpr std::size_t kLogitsPerRun = 128;

[[noreturn]] void refuseAsDiverged() {
  throw Error("DIVERGED",
              "Gradient descent diverged: the loss grew instead of falling. Use a smaller learning "
              "rate, or scale the features down.");
}

/// 1 − (1 − share)ⁿ, by squaring. Unlike the power itself, it keeps all digits of a tiny share.
double compound(double share, std::uint64_t n) {
  double total = 0;
  for (; n > 0; n /= 2, share *= 2 - share) total += n % 2 == 1 ? share * (1 - total) : 0;
  return total;
}

template <class Rows>
class GradientDescent final : public PrimalSolver<Rows> {
  using Base = PrimalSolver<Rows>;
  using Base::design_;
  using Base::targets_;
  using Base::weights_;

 public:
  GradientDescent(const Rows& design, const Targets& targets, const DescentSettings& settings,
                  const Eigen::MatrixXd& start)
      : Base(design, targets, start),
        settings_(settings),
        order_(targets.countedRows()),
        residuals_(kLogitsPerRun + targets.outputs) {}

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
        const auto batch = RowList(order_).subspan(start, std::min(batchSize, rows - start));
        openBatch(batch);
        auto rest = batch;
        if constexpr (std::is_same_v<Rows, Design>) {
          if (batchSize == rows && !design_.uses.items.empty()) {
            co_yield totalLoss(design_, targets_, weights_, loss, gradient_);
            rest = {};
          }
        }
        while (!rest.empty()) {
          const auto run = takeRun(rest);
          loss += findResiduals(run);
          addGradient(run);
          if (pacer.isDue(run.size() * design_.lengthOf(run[0]) * (1 + targets_.outputs))) {
            co_yield Step{shareOf(epoch, settings_.epochs)};
          }
        }
        update(settings_.learningRate / (totalWeight * shareOf(batch.size(), rows)));
      }
      if (!std::isfinite(loss)) refuseAsDiverged();
      co_yield Step{shareOf(epoch + 1, settings_.epochs), loss / totalWeight};
    }
    for (std::uint32_t column = 0; column < design_.columns; ++column) catchUp(column);
    // The logistic loss seldom overflows. A rate that is too high shows as a loss that has grown.
    if (!(presentLoss() <= 2 * firstLoss)) refuseAsDiverged();
  }

 private:
  /// Brings the columns of a batch up to date, and lists them.
  void openBatch(RowList batch) {
    const auto open = [&](std::uint32_t column, double /*value*/) {
      if (seenAt_[column] == updates_) return;
      catchUp(column);
      inBatch_.push_back(column);
    };
    if (batch.size() == order_.size()) {
      for (std::uint32_t column = 0; column < design_.columns; ++column) open(column, 0);
    } else {
      for (const std::uint32_t row : batch) design_.forEach(row, open);
    }
  }

  /// Takes from the front of `rows` those whose loss can be found in one go. Sigmoids are
  /// independent, so rows of equal weight are as one row with more outputs.
  RowList takeRun(RowList& rows) const {
    const bool areAlike = targets_.link == Link::kSigmoid && !targets_.weighsOutputs();
    const std::size_t most = areAlike ? kLogitsPerRun / targets_.outputs : 1;
    const float* const weights = targets_.weights.data();
    std::size_t size = 1;
    while (size < std::min(most, rows.size()) && weights[rows[size]] == weights[rows[0]]) ++size;
    return std::exchange(rows, rows.subspan(size)).first(size);
  }

  /// Leaves each row's p − y in `residuals_`, and returns the rows' weighted loss.
  double findResiduals(RowList run) {
    std::uint32_t size = 0;
    ones_.clear();
    for (const std::uint32_t row : run) {
      Base::writeLogits(row, &residuals_[size]);
      for (const std::uint32_t output : targets_.ones[row]) ones_.push_back(size + output);
      size += targets_.outputs;
    }
    const std::span logits(residuals_.data(), size);
    return targets_.weights[run[0]] * (run.size() == 1
                                           ? lossAndGradient(targets_, run[0], logits)
                                           : lossAndGradient(targets_.link, ones_, logits));
  }

  double presentLoss() {
    double loss = 0;
    for (RowList rest = order_; !rest.empty();) loss += findResiduals(takeRun(rest));
    return loss;
  }

  void addGradient(RowList run) {
    const Eigen::Index outputs = targets_.outputs;
    const double weight = targets_.weights[run[0]];
    double* const gradient = gradient_.data();
    const double* residual = residuals_.data();
    for (const std::uint32_t row : run) {
      design_.forEach(row, [&](std::uint32_t column, double value) {
        addScaled(gradient + column * outputs, weight * value, residual, outputs);
      });
      residual += outputs;
    }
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
    const std::uint64_t missed = updates_ - std::exchange(seenAt_[column], updates_);
    if (column == 0 || l1Step_ + l2Step_ == 0) return;
    const double lost = compound(l2Step_ / (1 + l2Step_), missed);
    const double cut = l1Step_ * (l2Step_ == 0 ? static_cast<double>(missed) : lost / l2Step_);
    for (double& weight : weights_.col(column)) {
      const double size = std::abs(weight) * (1 - lost) - cut;
      weight = size > 0 ? std::copysign(size, weight) : 0;
    }
  }

  DescentSettings settings_;
  std::vector<std::uint32_t> order_;
  std::vector<double> residuals_;
  std::vector<std::uint32_t> ones_;
  double l1Step_ = 0;
  double l2Step_ = 0;
  Eigen::MatrixXd gradient_;
  std::vector<std::uint32_t> inBatch_;
  std::vector<std::uint64_t> seenAt_;
  std::uint64_t updates_ = 0;
};

}  // namespace

std::unique_ptr<Solver> makeGradientDescent(const Design& design, const Targets& targets,
                                            const DescentSettings& settings) {
  return std::make_unique<GradientDescent<Design>>(design, targets, settings, Eigen::MatrixXd());
}

std::unique_ptr<Solver> makeGradientDescent(const DenseRows& rows, const Targets& targets,
                                            const DescentSettings& settings,
                                            const Eigen::MatrixXd& start) {
  return std::make_unique<GradientDescent<DenseRows>>(rows, targets, settings, start);
}

}  // namespace textlogit
