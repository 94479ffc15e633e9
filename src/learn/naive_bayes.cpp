#include "learn/naive_bayes.hpp"

#include <algorithm>
#include <cmath>

#include "learn/primal_solver.hpp"

namespace textlogit {
namespace {

class NaiveBayes final : public PrimalSolver<> {
 public:
  NaiveBayes(const Design& design, const Targets& targets, double alpha)
      : PrimalSolver(design, targets), alpha_(alpha) {}

  Steps solve(Penalty /*penalty*/, Precision /*precision*/) override {
    Eigen::RowVectorXd totals = Eigen::RowVectorXd::Zero(weights_.cols());
    weights_.setZero();
    Pacer pacer;
    for (std::size_t row = 0; row < design_.rows(); ++row) {
      const double weight = targets_.weights[row];
      design_.forEach(row, [&](std::uint32_t column, double value) {
        totals[column] += weight * value;
        for (const std::uint32_t output : targets_.ones[row]) {
          weights_(output, column) += weight * value;
        }
      });
      if (pacer.isDue(4 * design_.lengthOf(row))) co_yield Step{shareOf(row, design_.rows())};
    }

    for (Eigen::Index k = 0; k < weights_.rows(); ++k) {
      const Eigen::RowVectorXd counts = weights_.row(k);
      const bool isWeighted = targets_.weighsOutputs();
      weights_.row(k) = logProbabilities(counts * (isWeighted ? targets_.onWeights[k] : 1));
      if (targets_.link == Link::kSigmoid) {
        weights_.row(k) -=
            logProbabilities((totals - counts) * (isWeighted ? targets_.offWeights[k] : 1));
      }
      co_yield Step{1};
    }
    if (targets_.link == Link::kSoftmax) centre();
  }

 private:
  /// From one class's counts: the log of its rows, then log P(column | class) for each column.
  [[nodiscard]] Eigen::RowVectorXd logProbabilities(Eigen::RowVectorXd counts) const {
    constexpr double kNoRows = 1e-12;
    const double rows = std::max(counts[0], kNoRows);
    const double total = counts.sum() - counts[0] + alpha_ * static_cast<double>(counts.size() - 1);
    for (double& count : counts) count = std::log((std::max(count, 0.0) + alpha_) / total);
    counts[0] = std::log(rows);
    return counts;
  }

  /// The softmax ignores a shift. Without it, every weight would speak against its class.
  void centre() {
    for (auto column : weights_.colwise()) column.array() -= column.mean();
  }

  double alpha_;
};

}  // namespace

std::unique_ptr<Solver> makeNaiveBayes(const Design& design, const Targets& targets, double alpha) {
  return std::make_unique<NaiveBayes>(design, targets, alpha);
}

}  // namespace textlogit
