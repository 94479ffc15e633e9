#include "learn/calibration.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/cold.hpp"
#include "learn/loss.hpp"

namespace textlogit {
namespace {

/// The sharpness, and then the adjustments' coefficients.
constexpr std::size_t kMostTerms = 1 + CalibrationForm::kMostAdjustments;
using Point = std::array<double, kMostTerms>;

/// The loss at one point, with its gradient and the lower triangle of its Hessian.
struct Quadratic {
  double loss = 0;
  Point gradient{};
  std::array<Point, kMostTerms> hessian{};
};

class Calibrator {
 public:
  Calibrator(const HeldOut& heldOut, const Targets& targets, const CalibrationForm& form)
      : heldOut_(heldOut),
        targets_(targets),
        form_(form),
        z_(lanesFor(targets.outputs)),
        p_(z_.size()),
        outputWeights_(z_.size(), splat(1)),
        terms_(1 + form.adjustments.size(), z_) {}

  Quadratic at(const Point& point) {
    Quadratic sum = priorAt(point);
    for (std::size_t i = 0; i < heldOut_.rows.size(); ++i) {
      load(i);
      addRow(i, point, sum);
    }
    return sum;
  }

 private:
  [[nodiscard]] Quadratic priorAt(const Point& point) const {
    const double a = point[0];
    Quadratic prior{form_.sharpnessPrior * (a - 1 - std::log(a))};
    prior.gradient[0] = form_.sharpnessPrior * (1 - 1 / a);
    prior.hessian[0][0] = form_.sharpnessPrior / (a * a);
    for (std::size_t d = 1; d < kMostTerms; ++d) {
      const double precision = d < terms_.size() ? form_.adjustments[d - 1].precision : 1;
      const double away = point.at(d) - (d < terms_.size() ? form_.adjustments[d - 1].mean : 0);
      prior.loss += precision * away * away / 2;
      prior.gradient.at(d) = precision * away;
      prior.hessian.at(d).at(d) = precision;
    }
    return prior;
  }

  [[gnu::noinline]] void load(std::size_t i) {
    const std::uint32_t row = heldOut_.rows[i];
    const auto logits = heldOut_.logitsOf(i);
    std::copy(logits.begin(), logits.end(), floatsOf(terms_[0]));
    for (std::size_t d = 1; d < terms_.size(); ++d) {
      const Eigen::MatrixXf& values = form_.adjustments[d - 1].values;
      std::copy_n(&values(0, values.cols() == 1 ? 0 : row), values.rows(), floatsOf(terms_[d]));
    }
    if (targets_.weighsOutputs()) targets_.writeOutputWeights(row, floatsOf(outputWeights_));
  }

  // The log partition's derivatives are the means and the covariances of the outcome's terms.
  [[gnu::noinline]] void addRow(std::size_t i, const Point& point, Quadratic& sum) {
    const std::uint32_t row = heldOut_.rows[i];
    const double weight = heldOut_.weights[i];
    const bool isSoftmax = targets_.link == Link::kSoftmax;
    std::fill(z_.begin(), z_.end(), Lane{});
    z_.back() = absentLogits(targets_.outputs);
    for (std::size_t d = 0; d < terms_.size(); ++d) {
      const auto coefficient = static_cast<float>(point.at(d));
      for (std::size_t k = 0; k < z_.size(); ++k) z_[k] += coefficient * terms_[d][k];
    }
    sum.loss += weight * rowLoss(targets_, row, z_, p_);

    for (std::size_t d = 0; d < terms_.size(); ++d) {
      Lanes& term = terms_[d];
      Lane sums{};
      for (std::size_t k = 0; k < z_.size(); ++k) sums += outputWeights_[k] * p_[k] * term[k];
      const float mean = sumOf(sums);
      sum.gradient.at(d) += weight * mean;
      for (const std::uint32_t k : targets_.ones[row]) {
        sum.gradient.at(d) -= weight * floatsOf(outputWeights_)[k] * floatsOf(term)[k];
      }
      for (std::size_t k = 0; isSoftmax && k < z_.size(); ++k) term[k] -= mean;
      for (std::size_t e = 0; e <= d; ++e) {
        sums = Lane{};
        for (std::size_t k = 0; k < z_.size(); ++k) {
          const Lane share = isSoftmax ? p_[k] : outputWeights_[k] * p_[k] * (1 - p_[k]);
          sums += share * term[k] * terms_[e][k];
        }
        sum.hessian.at(d).at(e) += weight * sumOf(sums);
      }
      // The spare places of the last lane must be 0 when the next row is loaded.
      term.back() = absentLogits(targets_.outputs) < 0 ? Lane{} : term.back();
    }
  }

  const HeldOut& heldOut_;
  const Targets& targets_;
  const CalibrationForm& form_;
  Lanes z_, p_, outputWeights_;
  std::vector<Lanes> terms_;
};

/// −H⁻¹g, by Gaussian elimination.
Point newtonStep(Quadratic q) {
  for (std::size_t d = kMostTerms; d-- > 1;) {
    for (std::size_t e = 0; e < d; ++e) {
      const double factor = q.hessian.at(d).at(e) / q.hessian.at(d).at(d);
      q.gradient.at(e) -= factor * q.gradient.at(d);
      for (std::size_t c = 0; c <= e; ++c) q.hessian.at(e).at(c) -= factor * q.hessian.at(d).at(c);
    }
  }
  Point step{};
  for (std::size_t d = 0; d < kMostTerms; ++d) {
    double rest = q.gradient.at(d);
    for (std::size_t e = 0; e < d; ++e) rest += q.hessian.at(d).at(e) * step.at(e);
    step.at(d) = -rest / q.hessian.at(d).at(d);
  }
  return step;
}

}  // namespace

// Newton's method, on a convex loss. A step that would be long is shortened, and one that raises
// the loss is halved.
TEXTLOGIT_COLD Calibration calibrate(const HeldOut& heldOut, const Targets& targets,
                                     const CalibrationForm& form) {
  constexpr int kMostSteps = 30;
  constexpr double kShortStep = 0.03;
  Calibrator calibrator(heldOut, targets, form);
  Point point{1};
  for (std::size_t d = 0; d < form.adjustments.size(); ++d)
    point.at(d + 1) = form.adjustments[d].mean;
  Point step{};
  double reached = HUGE_VAL;
  double promised = HUGE_VAL;
  for (int left = kMostSteps; left > 0; --left) {
    const Quadratic here = calibrator.at(point);
    if (here.loss > reached) {
      for (std::size_t d = 0; d < kMostTerms; ++d) point.at(d) -= step.at(d) /= 2;
      continue;
    }
    step = newtonStep(here);
    double length = std::abs(step[0]) / point[0];
    for (std::size_t d = 1; d < kMostTerms; ++d) length = std::max(length, std::abs(step.at(d)));
    const double share = 1 / std::max({1.0, length, -3 * step[0] / point[0]});
    promised = reached = here.loss;
    for (std::size_t d = 0; d < kMostTerms; ++d) {
      point.at(d) += step.at(d) *= share;
      promised += here.gradient.at(d) * step.at(d) / 2;
    }
    if (length < kShortStep) break;
  }
  return {point[0], {point.data() + 1, point.data() + 1 + form.adjustments.size()}, promised};
}

}  // namespace textlogit
