#include "train/tuning.hpp"

#include <algorithm>
#include <limits>

#include "common/random.hpp"
#include "learn/calibration.hpp"
#include "learn/folds.hpp"
#include "learn/loss.hpp"

namespace textlogit {
namespace {

/// A seventh of the rows is held out at a time, until about `kRowsToJudge` have been.
constexpr std::uint32_t kFolds = 7;
constexpr double kRowsToJudge = 1000;
constexpr std::size_t kMostRowsToJudge = 10'000;
constexpr std::size_t kFewestRows = 40;
/// How much lower the summed loss must be, to trust a base model e times less.
constexpr double kCostOfDistrust = 1.5;

/// A weaker penalty is slower to fit and looks better than it is at first, so it must gain this.
constexpr double kLeastGain = 0.004;

struct Candidate {
  double trust = 1;
  double inverseStrength = 1;
  HeldOut heldOut;
};

/// The rows that each round holds out. The only row of a label is never one of them.
std::vector<std::vector<std::uint32_t>> chooseHeldOut(const IndexLists& labels,
                                                      const Targets& targets) {
  const std::vector<std::uint32_t> counts = countItems(labels);
  const std::vector<std::uint32_t> foldOf = stratifiedFolds(labels, kFolds, 0);
  std::vector<std::uint32_t> spare = targets.countedRows();
  std::erase_if(spare, [&](std::uint32_t row) {
    const auto isUnique = [&](std::uint32_t label) { return counts[label] < 2; };
    return !labels[row].empty() && std::all_of(labels[row].begin(), labels[row].end(), isUnique);
  });
  if (spare.size() < kFewestRows) return {};
  Random().shuffle(spare);

  const double wanted = std::round(kRowsToJudge * kFolds / static_cast<double>(spare.size()));
  std::vector<std::vector<std::uint32_t>> rounds(
      static_cast<std::size_t>(std::clamp<double>(wanted, 1, kFolds)));
  for (const std::uint32_t row : spare) {
    const std::uint32_t fold = foldOf[row];
    if (fold < rounds.size() && rounds[fold].size() < kMostRowsToJudge) rounds[fold].push_back(row);
  }
  return rounds;
}

class Tuner {
 public:
  Tuner(const Recipe& recipe, const Design& design, const Targets& targets, Tuning& best)
      : recipe_(recipe), design_(design), targets_(targets), best_(best) {
    for (const double trust : recipe.trustsToTry()) {
      std::vector<Candidate>& path = paths_.emplace_back();
      for (const double strength : recipe.strengthsToTry()) path.push_back({trust, strength, {}});
    }
  }

  /// Fits every candidate without `rows`, and notes what it says about them. In the last round,
  /// a path ends at its first candidate that is no better than the one before.
  Steps runRound(Targets fitted, const std::vector<std::uint32_t>& rows, bool isLast) {
    const std::size_t fits = paths_.size() * paths_.front().size();
    std::size_t done = 0;
    for (std::vector<Candidate>& path : paths_) {
      fitted.offsets = static_cast<float>(path.front().trust) * targets_.offsets;
      const std::unique_ptr<Solver> solver = recipe_.makeSolver(design_, fitted);
      double previous = std::numeric_limits<double>::infinity();
      for (Candidate& candidate : path) {
        for (Steps steps =
                 solver->solve(recipe_.penaltyAt(candidate.inverseStrength), Precision::kRough);
             steps.next();) {
          co_yield steps->within(shareOf(done, fits), shareOf(done + 1, fits));
        }
        co_yield Step{shareOf(++done, fits)};
        record(*solver, rows, candidate.heldOut);
        if (!isLast) continue;
        const double loss = judge(candidate, *solver);
        if (loss >
            (recipe_.hasPlateaus() ? previous + kClearlyWorse : (1 - kLeastGain) * previous)) {
          break;
        }
        previous = std::min(previous, loss);
      }
    }
  }

 private:
  static constexpr double kClearlyWorse = 1;

  static void record(Solver& solver, std::span<const std::uint32_t> rows, HeldOut& heldOut) {
    Eigen::VectorXd logits;
    for (const std::uint32_t row : rows) {
      solver.logitsOf(row, logits);
      heldOut.rows.push_back(row);
      for (const double logit : logits) heldOut.logits.push_back(static_cast<float>(logit));
    }
  }

  /// Returns the candidate's loss, and adopts it if that is the lowest so far.
  double judge(Candidate& candidate, const Solver& solver) {
    const HeldOut heldOut = std::move(candidate.heldOut);
    const Calibration calibration = calibrate(heldOut, targets_);
    const double loss = calibration.loss - kCostOfDistrust * std::log(candidate.trust);
    if (loss < (1 - kLeastGain) * bestLoss_) {
      bestLoss_ = loss;
      const double cutoff = recipe_.isMultiLabel() ? bestCutoff(heldOut, targets_) : 0;
      best_ = {candidate.inverseStrength,
               candidate.trust,
               recipe_.margin(),
               calibration.sharpness,
               sigmoid(calibration.sharpness * cutoff),
               solver.state(),
               recipe_.shiftsBias() ? calibrateBias(heldOut, targets_, calibration.sharpness)
                                    : Eigen::VectorXd()};
    }
    return loss;
  }

  const Recipe& recipe_;
  const Design& design_;
  const Targets& targets_;
  Tuning& best_;
  double bestLoss_ = std::numeric_limits<double>::infinity();
  /// For each trust, the candidates by rising C. Each fit starts from the one before.
  std::vector<std::vector<Candidate>> paths_;
};

}  // namespace

Steps tune(const Recipe& recipe, FeatureMatrix& matrix, const IndexLists& labels,
           const Targets& targets, Tuning& tuning) {
  const auto rounds = chooseHeldOut(labels, targets);
  Tuner tuner(recipe, matrix.design(), targets, tuning);
  for (std::size_t round = 0; round < rounds.size(); ++round) {
    const double start = shareOf(round, rounds.size());
    Targets fitted = targets;
    fitted.margin = recipe.margin();
    for (const std::uint32_t row : rounds[round]) fitted.weights[row] = 0;
    for (Steps steps = matrix.fill(labels, fitted.weights); steps.next();) co_yield Step{start};
    for (Steps steps = tuner.runRound(std::move(fitted), rounds[round], round + 1 == rounds.size());
         steps.next();) {
      co_yield steps->within(start, shareOf(round + 1, rounds.size()));
    }
  }
}

}  // namespace textlogit
