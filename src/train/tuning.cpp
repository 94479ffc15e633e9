#include "train/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "learn/loss.hpp"
#include "learn/tag_calibration.hpp"
#include "train/blend.hpp"
#include "train/hold_out.hpp"
#include "train/weighting.hpp"

namespace textlogit {
namespace {

/// A weaker penalty is slower to fit and looks better than it is at first, so it must gain this
/// share of the loss.
constexpr double kLeastGain = 0.004;
/// Where the loss has plateaus, a path ends only once it has risen by this much.
constexpr double kClearlyWorse = 1;
/// A prior whose loss is this far above the first one's is given up, with those after it.
constexpr double kHopeless = 10;
/// A blended fit gains nothing from a larger C if its logits must shrink by more than the first,
/// and its labels are so noisy that a row's loss is above the second.
constexpr double kOverconfident = 0.7;
constexpr double kNoisyLoss = 0.5;
/// A blended fit on all rows is right more often than a rough one without the held-out rows, and
/// its logits do not show it. With this factor, its mean confidence is its accuracy on further
/// held-out rows.
constexpr double kSharpnessOfAllRows = 1.05;
/// With fewer rows, the temperature is fitted to their luck, and errs the other way.
constexpr std::size_t kRowsToSharpen = 500;
/// Holds back the shift toward rare classes. Less finds more of them, until two rows of one class
/// can claim most texts.
constexpr double kPrecisionOfBalance = 6;
/// Holds back the share of Naive Bayes, where few rows judge it.
constexpr double kPrecisionOfBlend = 20;
/// Among many classes the share is about 0.15, and one past this is not believed.
constexpr double kMostBlendOfMany = 0.5;

struct Candidate {
  double inverseStrength = 1;
  HeldOut heldOut;
};

class Tuner {
 public:
  Tuner(const Recipe& recipe, const Choices& choices, FeatureMatrix& matrix, const Targets& targets,
        std::span<const float> judgingWeights, Tuning& best)
      : recipe_(recipe),
        choices_(choices),
        matrix_(matrix),
        targets_(targets),
        judgingWeights_(judgingWeights),
        best_(best),
        form_(choices.calibration),
        paths_(choices.priors.size()) {
    for (std::size_t i = 0; i < paths_.size(); ++i) {
      for (const double value : choices.priors[i].inverseStrengths)
        paths_[i].push_back({value, {}});
    }
    if (!recipe.blends()) return;
    form_.adjustments.push_back(
        {Eigen::MatrixXf(targets.outputs, std::ssize(targets.weights)), kPrecisionOfBlend});
  }

  /// Fits a prior's candidates without `rows`, and notes what each says about them. The path
  /// ends for good at its first candidate that is overconfident, or no better than the one before.
  Steps followPath(std::size_t prior, const std::vector<std::uint32_t>& rows, bool isLastRound) {
    std::vector<Candidate>& path = paths_[prior];
    if (path.empty()) co_return;
    Targets fitted = targets_;
    fitted.margin = choices_.priors[prior].margin;
    fitted.offsets *= choices_.priors[prior].trust;
    for (const std::uint32_t row : rows) fitted.weights[row] = 0;
    const std::span<const float> scales = choices_.priors[prior].scales;
    // GCC 12 destroys a conditional's result twice if it is yielded.
    if (prior == 0) {
      co_yield matrix_.fill(fitted.weights, scales);
    } else {
      co_yield matrix_.refill(scales);
    }

    const std::unique_ptr<Solver> solver = recipe_.makeSolver(matrix_.design(), fitted);
    if (recipe_.blends() && prior == 0) co_yield recordNaiveBayes(*solver, rows);
    double previous = HUGE_VAL;
    bool hasEnded = false;
    for (std::size_t i = 0; i < path.size(); ++i) {
      const double end = shareOf(i + 1, path.size());
      for (Steps steps =
               solver->solve(recipe_.penaltyAt(path[i].inverseStrength), choices_.precision);
           steps.next();) {
        co_yield steps->within(shareOf(i, path.size()), end);
      }
      co_yield Step{end};
      record(*solver, rows, path[i].heldOut);
      const Calibration calibration = calibrated(path[i].heldOut);
      const double loss = calibration.loss + choices_.priors[prior].cost;
      const std::vector<float>& judged = path[i].heldOut.weights;
      const bool isOverconfident = recipe_.blends() && calibration.sharpness < kOverconfident &&
                                   loss > kNoisyLoss * std::reduce(judged.begin(), judged.end());
      if (isLastRound && loss < (1 - kLeastGain) * bestLoss_) {
        bestLoss_ = loss;
        adopt(prior, std::move(path[i]), calibration, *solver);
      }
      const double worse =
          recipe_.hasPlateaus() ? previous + kClearlyWorse : (1 - kLeastGain) * previous;
      hasEnded = isOverconfident || loss > worse;
      if (hasEnded) path.resize(i + 1);
      previous = std::min(previous, loss);
    }
    if (prior == 0) lossOfFirst_ = previous;
    if (previous >= lossOfFirst_ + kHopeless) path.clear();
    if (!path.empty() && !(hasEnded && choices_.isOnePath)) co_return;
    while (++prior < paths_.size()) paths_[prior].clear();
  }

 private:
  /// A share of Naive Bayes below 0 would unlearn the rows. Among many labels, a large one means
  /// only that the fit was unfair to labels with one of their two or three rows held out. Neither
  /// is kept.
  [[nodiscard]] Calibration calibrated(const HeldOut& heldOut) const {
    Calibration result = calibrate(heldOut, targets_, form_);
    if (!recipe_.blends()) return result;
    const double share = result.coefficients.back() / result.sharpness;
    if (share >= 0 && (share <= kMostBlendOfMany || !recipe_.hasManyClasses())) return result;
    result = calibrate(heldOut, targets_, choices_.calibration);
    result.coefficients.push_back(0);
    return result;
  }

  /// `solver` must have no weights yet, and is left so.
  Steps recordNaiveBayes(Solver& solver, std::span<const std::uint32_t> rows) {
    co_yield blendNaiveBayes(matrix_, 1, solver);
    Eigen::VectorXd logits;
    for (const std::uint32_t row : rows) {
      solver.logitsOf(row, logits);
      std::copy(logits.begin(), logits.end(), &form_.adjustments.back().values(0, row));
    }
    co_yield blendNaiveBayes(matrix_, -1, solver);
  }

  void record(Solver& solver, std::span<const std::uint32_t> rows, HeldOut& heldOut) const {
    Eigen::VectorXd logits;
    for (const std::uint32_t row : rows) {
      solver.logitsOf(row, logits);
      heldOut.rows.push_back(row);
      heldOut.weights.push_back(judgingWeights_[row]);
      appendLogits(logits, heldOut.logits);
    }
  }

  void adopt(std::size_t prior, Candidate candidate, const Calibration& calibration,
             const Solver& solver) {
    best_.inverseStrength = candidate.inverseStrength;
    best_.prior = prior;
    best_.margin = choices_.priors[prior].margin;
    best_.sharpness = calibration.sharpness;
    best_.warmStart = solver.state();
    best_.biasShift.setZero();
    if (recipe_.blends()) best_.blend = calibration.coefficients.back() / calibration.sharpness;
    for (std::size_t d = 0; d < choices_.keptShares.size(); ++d) {
      const double share = choices_.keptShares[d] * calibration.coefficients[d];
      const Eigen::MatrixXf& values = choices_.calibration.adjustments[d].values;
      for (Eigen::Index k = 0; k < targets_.outputs; ++k)
        best_.biasShift[k] += share * values(k, 0);
    }
    if (choices_.tunesTags) tuneTags(candidate.heldOut);
  }

  void tuneTags(HeldOut& heldOut) {
    for (auto logit = heldOut.logits.begin(); logit != heldOut.logits.end();) {
      for (const double shift : best_.biasShift) {
        *logit = static_cast<float>(best_.sharpness * *logit + shift);
        ++logit;
      }
    }
    const TagCalibration tags =
        calibrateTags(heldOut, targets_, outputShares(targets_, judgingWeights_));
    best_.sharpness *= tags.sharpness;
    for (double& shift : best_.biasShift) shift = tags.sharpness * shift + tags.shift;
    best_.bend = tags.bend;
    best_.cutoff = tags.cutoff;
  }

  const Recipe& recipe_;
  const Choices& choices_;
  FeatureMatrix& matrix_;
  const Targets& targets_;
  std::span<const float> judgingWeights_;
  Tuning& best_;
  /// That of the choices, and the logits of Naive Bayes last.
  CalibrationForm form_;
  double bestLoss_ = HUGE_VAL;
  /// The least loss of the first prior, on the rounds so far.
  double lossOfFirst_ = HUGE_VAL;
  /// For each prior, the candidates by rising C. Each fit starts from the one before.
  std::vector<std::vector<Candidate>> paths_;
};

}  // namespace

// A temperature alone pulls every label toward even odds. That is wrong for a rare tag, and where
// classes are balanced it cannot make up for a rare class whose few rows were soon fitted. So there
// the logits may also move along the labels' prior logits, and sigmoids all alike.
Choices usualChoices(const Recipe& recipe, const Targets& targets) {
  Choices choices;
  choices.untunedInverseStrength = recipe.untunedInverseStrength();
  choices.priors = {{recipe.inverseStrengthsToTry(), recipe.margin()}};
  choices.tunesTags = recipe.isMultiLabel() && !recipe.balancesClasses();
  if (!recipe.isMultiLabel() && !recipe.balancesClasses()) return choices;

  const std::vector<double> shares =
      outputShares(targets, std::vector<float>(targets.weights.size(), 1));
  Eigen::MatrixXf priorLogits(targets.outputs, 1);
  for (Eigen::Index k = 0; k < targets.outputs; ++k) {
    const double rest = targets.link == Link::kSigmoid ? 1 - shares[k] : 1;
    priorLogits(k) = static_cast<float>(std::log(shares[k] / rest));
  }
  std::vector<Adjustment>& adjustments = choices.calibration.adjustments;
  adjustments.push_back({priorLogits, recipe.isMultiLabel() ? 1 : kPrecisionOfBalance});
  if (recipe.isMultiLabel()) adjustments.push_back({Eigen::MatrixXf::Ones(targets.outputs, 1)});
  choices.keptShares.assign(adjustments.size(), 1);
  return choices;
}

Steps tune(const Recipe& recipe, const Choices& choices, FeatureMatrix& matrix, const Rows& rows,
           const Targets& targets, Tuning& tuning) {
  tuning.inverseStrength = choices.untunedInverseStrength;
  tuning.margin = choices.untunedMargin;
  tuning.sharpness = choices.untunedSharpness;
  tuning.biasShift.setZero(targets.outputs);
  if (!recipe.isTuned()) co_return;
  const HoldOutPlan plan = planHoldOut(rows, targets.weights, recipe);
  Tuner tuner(recipe, choices, matrix, targets, plan.weights, tuning);
  const std::size_t priors = choices.priors.size();
  const std::size_t paths = plan.rounds.size() * priors;
  for (std::size_t i = 0; i < paths; ++i) {
    for (Steps steps = tuner.followPath(i % priors, plan.rounds[i / priors], i + priors >= paths);
         steps.next();) {
      co_yield steps->within(shareOf(i, paths), shareOf(i + 1, paths));
    }
  }
  if (recipe.blends() && choices.precision == Precision::kRough && rows.size() > kRowsToSharpen &&
      paths > 0) {
    tuning.sharpness *= kSharpnessOfAllRows;
  }
}

}  // namespace textlogit
