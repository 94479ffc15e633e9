#include "model/recipe.hpp"

#include <limits>

#include "learn/admm_solver.hpp"
#include "learn/dual_solver.hpp"
#include "learn/naive_bayes.hpp"
#include "learn/quasi_newton.hpp"

namespace textlogit {
namespace {

/// The most weights that a solver holds: floats for the dual, and some twenty doubles each for
/// the quasi-Newton method.
constexpr std::size_t kMostDualWeights = 48'000'000;
constexpr std::size_t kMostPrimalWeights = 1'500'000;
constexpr std::size_t kMostPlainWeights = 24'000'000;
/// Up to this many multiplications a pass, hand-built features alone are tuned in the primal.
constexpr double kMostPrimalWork = 2e6;
/// Past this many rows × outputs, L1 on n-grams is slow in the primal.
constexpr std::size_t kMostPrimalL1Logits = 5000;
/// Up to this many rows, an exact fit takes no time to speak of.
constexpr std::size_t kFewRows = 500;

}  // namespace

Recipe::Recipe(const LearningSettings& settings, const Corpus& corpus, const Header& model,
               const IndexLists& labels, std::size_t baseLabels)
    : settings_(settings),
      rows_(corpus.size()),
      outputs_(model.outputs()),
      isMultiLabel_(model.isMultiLabel),
      fixedStrength_(settings.inverseStrength),
      hasNgrams_(corpus.settings.hasNgrams() && !corpus.words.items.empty()),
      hasBase_(baseLabels > 0) {
  std::vector<std::uint32_t> counts = countItems(labels);
  counts.resize(baseLabels);
  coversBase_ = 2 * std::erase(counts, 0U) < baseLabels;

  if (settings.descent || settings.naiveBayesAlpha) {
    fixedStrength_ = fixedStrength_.value_or(std::numeric_limits<double>::infinity());
    return;
  }
  if (corpus.settings.rawCounts || corpus.settings.classCounts) return;
  const bool isLargeForL1 = hasNgrams_ && outputs_ > 1 && rows_ * outputs_ > kMostPrimalL1Logits;
  if (settings.l1Ratio > 0 && !isLargeForL1) return;
  const std::size_t values =
      corpus.named.items.size() + (corpus.foldsLexicons ? 0 : corpus.lexiconSums.items.size());
  if (fixedStrength_) {
    usesDual_ = hasNgrams_ && values == 0 && std::isfinite(*fixedStrength_);
  } else {
    usesDual_ =
        hasNgrams_ || static_cast<double>(values) * static_cast<double>(outputs_) > kMostPrimalWork;
  }
}

void Recipe::shape(MatrixPlan& plan) const {
  const bool isPlain = settings_.descent || settings_.naiveBayesAlpha;
  const std::size_t primal = isPlain ? kMostPlainWeights : kMostPrimalWeights;
  const std::size_t dual = kMostDualWeights / (settings_.l1Ratio > 0 ? 2 : 1);
  plan.mostNgrams = (usesDual_ ? dual : primal) / outputs_;
  plan.standardizes = isTuned();
  // Where the intercept is penalised, a larger one would take too much of each change.
  plan.intercept = usesDual_ || (hasBase_ && !isPlain) ? 0.3F : 1;
}

std::unique_ptr<Solver> Recipe::makeSolver(const Design& design, const Targets& targets,
                                           Eigen::MatrixXf start) const {
  if (settings_.naiveBayesAlpha) return makeNaiveBayes(design, targets, *settings_.naiveBayesAlpha);
  if (settings_.descent)
    return std::make_unique<GradientDescent<>>(design, targets, *settings_.descent);
  if (!usesDual_) return makeQuasiNewton(design, targets, start);
  if (settings_.l1Ratio > 0) return makeAdmmSolver(design, targets);
  return std::make_unique<DualSolver>(design, targets, std::move(start));
}

std::vector<double> Recipe::strengthsToTry() const {
  if (hasNgrams_ && settings_.l1Ratio > 0) return {2, 8, 32};
  // Many classes leave few rows to each, and never want the strongest penalty.
  if (usesDual_ && !isMultiLabel_ && outputs_ >= 10) return {8, 48};
  if (usesDual_) return {1.5, 8, 48};
  return {0.01, 0.1, 1, 10, 100, 1000};
}

std::vector<double> Recipe::trustsToTry() const {
  // Rows that say little about the base's labels cannot show that it deserves less trust.
  return coversBase_ ? std::vector{1.0, 0.5, 0.25} : std::vector{1.0};
}

float Recipe::margin() const {
  const bool isDualL2 = usesDual_ && settings_.l1Ratio == 0;
  return isDualL2 && hasNgrams_ && !hasBase_ && !isMultiLabel_ ? 1.5F : 0;
}

Precision Recipe::precision() const {
  if (hasNgrams_ && !usesDual_) return Precision::kUsual;
  return isTuned() && rows_ > kFewRows ? Precision::kUsual : Precision::kExact;
}

double Recipe::untunedStrength() const {
  return fixedStrength_.value_or(settings_.l1Ratio > 0 ? 64 : 16);
}

}  // namespace textlogit
