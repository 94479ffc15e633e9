#include "train/continuing/selection.hpp"

#include <algorithm>
#include <cmath>

#include "learn/loss.hpp"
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

}  // namespace

void allowForSelection(const Targets& targets, Choices& choices) {
  const bool isSoftmax = targets.link == Link::kSoftmax;
  const Eigen::Index rows = targets.offsets.cols();
  Eigen::MatrixXf answers = Eigen::MatrixXf::Zero(targets.outputs, rows);
  std::vector<double> expected(targets.outputs, 0.5);
  std::vector<double> p(targets.outputs);
  for (Eigen::Index row = 0; row < rows; ++row) {
    std::copy_n(&targets.offsets(0, row), p.size(), p.begin());
    lossAndGradient(targets.link, {}, p);
    const double least = isSoftmax ? *std::max_element(p.begin(), p.end()) : 0.5;
    for (Eigen::Index k = 0; k < targets.outputs; ++k) {
      expected[k] += p[k];
      answers(k, row) = p[k] >= least ? 1 : (isSoftmax ? 0 : -1);
    }
  }

  const std::vector<double> shares = outputShares(targets, std::vector<float>(rows, 1));
  const auto logitOf = [&](double share) { return std::log(share / (isSoftmax ? 1 : 1 - share)); };
  Eigen::MatrixXf excess(targets.outputs, 1);
  for (Eigen::Index k = 0; k < targets.outputs; ++k) {
    excess(k) = static_cast<float>(logitOf(shares[k]) -
                                   logitOf(expected[k] / static_cast<double>(rows + 1)));
  }
  double commonest = *std::max_element(shares.begin(), shares.end());
  if (targets.outputs == 1) commonest = std::max(commonest, 1 - commonest);
  const double others = (1 - commonest) * static_cast<double>(rows);
  choices.calibration = {kFixed, {{excess, kLoose}, {answers, kLoose}}};
  choices.keptShares = {kMostOfMix * others / (others + kRowsForMix), 0};
  choices.tunesTags = false;
}

}  // namespace textlogit
