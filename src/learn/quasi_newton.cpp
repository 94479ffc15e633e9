// L-BFGS (Liu and Nocedal, 1989) with the orthant rules of OWL-QN (Andrew and Gao, 2007), on the
// objective of `Penalty`.
//
// Inside the solver the columns are centred, which changes only the meaning of the intercept, and
// the first guess at the inverse Hessian is the inverse of its diagonal. So the scale and offset
// of a column do not slow it. It stops when the decrease promised by a diagonal Newton step is a
// small share of the objective.

#include "learn/quasi_newton.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "learn/moments.hpp"
#include "learn/objective.hpp"
#include "learn/primal_solver.hpp"

namespace textlogit {
namespace {

using Eigen::MatrixXd;

struct StoppingRule {
  double decrease;
  int iterations;
};
constexpr std::array<StoppingRule, 3> kStoppingRules{{{1e-3, 40}, {1e-4, 150}, {1e-11, 1000}}};

constexpr std::size_t kRememberedSteps = 6;
constexpr int kHalvings = 30;
constexpr double kSufficientDecrease = 1e-4;

double dot(const MatrixXd& a, const MatrixXd& b) { return a.cwiseProduct(b).sum(); }

/// A place in the search, with centred columns.
struct Point {
  MatrixXd weights;
  /// Of the smooth part: the loss and the L2 penalty.
  MatrixXd gradient;
  double loss = 0;
  double objective = 0;
};

/// A past step, and the change of the gradient over it.
struct Secant {
  MatrixXd step;
  MatrixXd change;
  double curvature = 0;
};

class QuasiNewton final : public PrimalSolver<> {
 public:
  using PrimalSolver::PrimalSolver;

  Steps solve(Penalty penalty, Precision precision) override {
    const StoppingRule rule = kStoppingRules.at(static_cast<std::size_t>(precision));
    const double totalWeight = targets_.totalWeight();
    penalty_ = penalty;
    if (means_.size() == 0) {
      for (Steps steps = measureColumns(); steps.next();) co_yield Step{};
    }
    inverseDiagonal_ = 1 / (spreads_.array() / 4 + penalty.l2() + 1e-12);
    if (isInterceptFree()) inverseDiagonal_[0] = 4 / spreads_[0];
    history_.clear();

    Point here{.weights = weights_, .gradient = {}};
    Point next;
    here.weights.col(0) += weights_.lazyProduct(means_);
    for (Steps steps = evaluate(here); steps.next();) co_yield Step{};

    for (int iteration = 0; iteration < rule.iterations; ++iteration) {
      const Step progress{iteration / (iteration + 20.0)};
      co_yield Step{progress.done, here.loss / totalWeight};
      findSlope(here);
      if (preconditionedSquare(slope_) <= rule.decrease * here.objective) break;
      findDirection();
      bool hasDescended = false;
      for (int halvings = 0; halvings < kHalvings && !hasDescended; ++halvings) {
        const double promised = stepFrom(here, std::ldexp(1.0, -halvings), next);
        for (Steps steps = evaluate(next); steps.next();) co_yield progress;
        hasDescended = next.objective < here.objective + kSufficientDecrease * promised;
      }
      if (!hasDescended) break;
      remember(here, next);
      std::swap(here, next);
    }
    uncentre(here);
  }

 private:
  [[nodiscard]] bool isInterceptFree() const { return targets_.offsets.size() == 0; }
  [[nodiscard]] Eigen::Index firstPenalised() const {
    return isInterceptFree() ? weights_.rows() : 0;
  }

  /// Takes each column's mean, as a multiple of the intercept's, and its sum of squares about it.
  Steps measureColumns() {
    std::vector<Moments> moments;
    co_yield sumMoments(design_, targets_.weights, moments);
    means_.setZero(weights_.cols());
    spreads_.resize(weights_.cols());
    const double totalWeight = targets_.totalWeight();
    for (Eigen::Index j = 0; j < means_.size(); ++j) {
      const auto [sum, squares] = moments[j];
      spreads_[j] = squares;
      if (j == 0 || !isInterceptFree()) continue;
      // Repeated entries of a column make the sum of squares an underestimate.
      spreads_[j] = std::abs(squares - sum * sum / totalWeight) + 1e-14 * squares;
      means_[j] = sum / moments[0].sum;
    }
  }

  void uncentre(const Point& point) {
    weights_ = point.weights;
    weights_.col(0) -= point.weights.lazyProduct(means_);
  }

  Steps evaluate(Point& point) {
    uncentre(point);
    for (Steps steps = totalLoss(design_, targets_, weights_, point.loss, point.gradient);
         steps.next();) {
      co_yield Step{};
    }
    addPenalty(point);
  }

  void addPenalty(Point& point) const {
    const double l1 = penalty_.l1();
    const double l2 = penalty_.l2();
    point.objective = point.loss;
    for (Eigen::Index j = isInterceptFree() ? 1 : 0; j < point.weights.cols(); ++j) {
      for (Eigen::Index k = 0; k < point.weights.rows(); ++k) {
        const double weight = point.weights(k, j);
        point.objective += l1 * std::abs(weight) + l2 * weight * weight / 2;
        point.gradient(k, j) += l2 * weight - means_[j] * point.gradient(k, 0);
      }
    }
  }

  /// The pseudo-gradient: of all subgradients, the shortest.
  void findSlope(const Point& point) {
    const double l1 = penalty_.l1();
    slope_ = point.gradient;
    for (Eigen::Index i = firstPenalised(); l1 > 0 && i < slope_.size(); ++i) {
      const double weight = point.weights(i);
      slope_(i) += weight == 0 ? -std::clamp(slope_(i), -l1, l1) : std::copysign(l1, weight);
    }
  }

  [[nodiscard]] double preconditionedSquare(const MatrixXd& matrix) const {
    return (matrix.cwiseAbs2() * inverseDiagonal_.asDiagonal()).sum();
  }

  /// The two-loop recursion.
  void findDirection() {
    std::array<double, kRememberedSteps> shares{};
    direction_ = -slope_;
    for (std::size_t i = history_.size(); i-- > 0;) {
      shares.at(i) = dot(history_[i].step, direction_) / history_[i].curvature;
      direction_ -= shares.at(i) * history_[i].change;
    }
    const double scale =
        history_.empty() ? 1
                         : history_.back().curvature / preconditionedSquare(history_.back().change);
    direction_ = direction_ * (scale * inverseDiagonal_).asDiagonal();
    for (std::size_t i = 0; i < history_.size(); ++i) {
      const Secant& past = history_[i];
      direction_ += (shares.at(i) - dot(past.change, direction_) / past.curvature) * past.step;
    }
  }

  /// Steps along the direction, and returns the change that the slope promises. Under L1, a weight
  /// stops at zero, and leaves zero only downhill.
  double stepFrom(const Point& here, double length, Point& next) const {
    next.weights = here.weights + length * direction_;
    for (Eigen::Index i = firstPenalised(); penalty_.l1() > 0 && i < slope_.size(); ++i) {
      const double side = here.weights(i) == 0 ? -slope_(i) : here.weights(i);
      if (next.weights(i) * side <= 0) next.weights(i) = 0;
    }
    return std::min(0.0, slope_.cwiseProduct(next.weights - here.weights).sum());
  }

  void remember(const Point& from, const Point& to) {
    if (history_.size() < kRememberedSteps) {
      history_.emplace_back();
    } else {
      std::rotate(history_.begin(), history_.begin() + 1, history_.end());
    }
    Secant& last = history_.back();
    last.step = to.weights - from.weights;
    last.change = to.gradient - from.gradient;
    // A weight that rests at zero is out of the search, and so is its curvature.
    for (Eigen::Index i = 0; penalty_.l1() > 0 && i < last.step.size(); ++i) {
      if (last.step(i) == 0) last.change(i) = 0;
    }
    last.curvature = dot(last.step, last.change);
    if (!(last.curvature > 0)) history_.pop_back();
  }

  Penalty penalty_;
  Eigen::VectorXd means_, spreads_, inverseDiagonal_;
  MatrixXd slope_, direction_;
  std::vector<Secant> history_;
};

}  // namespace

std::unique_ptr<Solver> makeQuasiNewton(const Design& design, const Targets& targets,
                                        const Eigen::MatrixXf& start) {
  return std::make_unique<QuasiNewton>(design, targets, start.cast<double>());
}

}  // namespace textlogit
