#include "train/continuing/selection.hpp"

#include <algorithm>
#include <cmath>

#include "common/ordering.hpp"
#include "common/steps.hpp"
#include "learn/loss.hpp"
#include "train/continuing/old_rows.hpp"
#include "train/weighting.hpp"

namespace textlogit {
namespace {

/// The base's temperature stays, and selection may be strong.
constexpr double kFixed = 1e6;
constexpr double kLoose = 0.25;
/// Up to this share of the rows' mix of labels is learnt; half of that once `kRowsForMix` rows have
/// other labels than the commonest. More fits a fair sample better, and takes more texts from a
/// label that the rows only left out.
constexpr double kMostOfMix = 0.3;
constexpr double kRowsForMix = 100;

/// How many rows a track record looks back over. Fewer notice sooner that mistakes are picked out,
/// and take more bad luck for that.
constexpr double kRowsRemembered = 60;
/// Up to this many times the mistakes that a model expects, its temperature is to blame, and past
/// that the choice of rows. More mends overconfidence faster, and lets corrections flatten more.
constexpr double kMostConceit = 2;
/// How firmly each old row holds the temperature. Less follows a young model's changes more
/// closely, and the luck of the last rows too.
constexpr double kHoldOfRow = 0.06;
constexpr double kLeastHold = 10;
constexpr float kMostSharpness = 5;

/// A row is an outlier if the base's loss on it is above this, and above that of all but one row in
/// `kRowsPerOutlier`. More outliers than that mean that the base is wrong, and not they.
constexpr double kMostLoss = 15;
constexpr std::size_t kRowsPerOutlier = 10;

/// The factor on a row's weight: 1 up to a loss of `most`. Past that, the row pulls ever less.
float discountOf(double loss, double most) {
  const auto share = static_cast<float>(most / std::max(loss, most));
  return share * share;
}

/// What the offsets alone say of the rows.
struct Verdicts {
  explicit Verdicts(const Targets& targets)
      : answers(targets.offsets.rows(), targets.offsets.cols()), expected(targets.outputs) {
    const bool isSoftmax = targets.link == Link::kSoftmax;
    Lanes lanes(lanesFor(targets.outputs));
    float* const p = floatsOf(lanes);
    longLoop(0, answers.cols(), [&](Eigen::Index row) {
      lanes.back() = absentLogits(targets.outputs);
      std::copy_n(&targets.offsets(0, row), targets.outputs, p);
      double& loss = losses.emplace_back(logPartition(targets.link, lanes, lanes));
      for (const std::uint32_t k : targets.ones[row]) loss -= targets.offsets(k, row);
      Lane largest{};
      for (const Lane lane : lanes) largest = larger(largest, lane);
      const float least = isSoftmax ? largestOf(largest) : 0.5F;
      confidences.push_back(largestOf(largest));
      float* answer = &answers(0, row);
      for (std::size_t k = 0; k < expected.size(); ++k) {
        *answer++ = p[k] >= least ? 1 : (isSoftmax ? 0 : -1);
        expected[k] += p[k];
      }
      return workOfTerm(targets.outputs);
    });
  }

  /// Outputs × rows. Adding these to the logits raises the log-odds of the answer given by 1.
  Eigen::MatrixXf answers;
  /// Each row's largest probability.
  std::vector<float> confidences;
  /// Each row's cross-entropy.
  std::vector<double> losses;
  /// Each output's sum of probabilities.
  std::vector<double> expected;
};

}  // namespace

void discountOutliers(Targets& targets) {
  const std::vector<double> losses = Verdicts(targets).losses;
  const double most =
      std::max(kMostLoss, losses[orderFalling(losses)[losses.size() / kRowsPerOutlier]]);
  for (std::size_t row = 0; row < losses.size(); ++row) {
    targets.weights[row] *= discountOf(losses[row], most);
  }
}

// Rows picked for being mistakes lower the odds of a right answer by one factor, as in a
// case-control study. The ratio of the record's two sums is Mantel and Haenszel's estimate of it.
void recalibrate(const Targets& targets, std::size_t rows, const Header& base,
                 TrackRecord& record) {
  const Verdicts verdicts(targets);
  const bool isBinary = targets.outputs == 1;
  HeldOut judged;
  for (std::uint32_t row = 0; row < rows; ++row) {
    const auto ones = targets.ones[row];
    if (!isBinary && ones.front() >= base.labels.size()) continue;
    judged.rows.push_back(row);
    // However few the rows, an absurd one must not flatten every other answer.
    judged.weights.push_back(targets.weights[row] * discountOf(verdicts.losses[row], kMostLoss));
    const float* const logits = &targets.offsets(0, row);
    judged.logits.insert(judged.logits.end(), logits, logits + targets.outputs);
    double confidence = verdicts.confidences[row];
    if (isBinary) confidence = std::max(confidence, 1 - confidence);
    const bool isRight = isBinary ? (verdicts.answers(0, row) > 0) != ones.empty()
                                  : verdicts.answers(ones.front(), row) > 0;
    (isRight ? record.doubt : record.conceit) +=
        static_cast<float>(isRight ? 1 - confidence : confidence);
  }
  const double picking =
      std::log(std::clamp(kMostConceit * record.doubt / (record.conceit + 1e-9), 1e-9, 1.0));
  const double hold = kLeastHold + kHoldOfRow * OldRows::countOf(base);
  const double factor =
      calibrate(judged, targets, {hold, {{verdicts.answers, kFixed, picking}}}).sharpness;
  record.sharpness =
      std::clamp(record.sharpness * static_cast<float>(factor), 1 / kMostSharpness, kMostSharpness);
  const auto kept =
      static_cast<float>(1 / (1 + static_cast<double>(judged.rows.size()) / kRowsRemembered));
  record.doubt *= kept;
  record.conceit *= kept;
}

void allowForSelection(const Targets& targets, Choices& choices) {
  const bool isSoftmax = targets.link == Link::kSoftmax;
  const Eigen::Index rows = targets.offsets.cols();
  const Verdicts verdicts(targets);
  const std::vector<double> shares = outputShares(targets, std::vector<float>(rows, 1));
  const auto logitOf = [&](double share) { return std::log(share / (isSoftmax ? 1 : 1 - share)); };
  Eigen::MatrixXf excess(targets.outputs, 1);
  for (Eigen::Index k = 0; k < targets.outputs; ++k) {
    const double expected = verdicts.expected[k] + 0.5;
    excess(k) =
        static_cast<float>(logitOf(shares[k]) - logitOf(expected / static_cast<double>(rows + 1)));
  }
  double commonest = *std::max_element(shares.begin(), shares.end());
  if (targets.outputs == 1) commonest = std::max(commonest, 1 - commonest);
  const double others = (1 - commonest) * static_cast<double>(rows);
  choices.calibration = {kFixed, {{excess, kLoose}, {verdicts.answers, kLoose}}};
  choices.keptShares = {kMostOfMix * others / (others + kRowsForMix), 0};
  choices.tunesTags = false;
}

}  // namespace textlogit
