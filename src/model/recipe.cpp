#include "model/recipe.hpp"

#include <limits>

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

}  // namespace

Recipe::Recipe(const LearningSettings& settings, const Corpus& corpus, const Header& model)
    : settings_(settings),
      outputs_(model.outputs()),
      isSoftmax_(model.link() == Link::kSoftmax),
      fixedStrength_(settings.inverseStrength),
      hasNgrams_(corpus.settings.hasNgrams() && !corpus.words.items.empty()) {
  if (settings.descent || settings.naiveBayesAlpha) {
    fixedStrength_ = fixedStrength_.value_or(std::numeric_limits<double>::infinity());
    return;
  }
  if (settings.l1Ratio > 0 || corpus.settings.rawCounts || corpus.settings.classCounts) return;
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
  plan.mostNgrams = (usesDual_ ? kMostDualWeights : primal) / outputs_;
  plan.standardizes = isTuned();
  // Where the intercept is penalised, a larger one would take too much of each change.
  plan.intercept = usesDual_ || (plan.familiar != nullptr && !isPlain) ? 0.3F : 1;
}

std::unique_ptr<Solver> Recipe::makeSolver(const Design& design, const Targets& targets,
                                           Eigen::MatrixXf start) const {
  if (settings_.naiveBayesAlpha) return makeNaiveBayes(design, targets, *settings_.naiveBayesAlpha);
  if (settings_.descent)
    return std::make_unique<GradientDescent<>>(design, targets, *settings_.descent);
  return usesDual_ ? makeDualSolver(design, targets, std::move(start))
                   : makeQuasiNewton(design, targets, start);
}

std::vector<double> Recipe::candidates() const {
  // Many classes leave few rows to each, and never want the strongest penalty.
  if (usesDual_ && isSoftmax_ && outputs_ >= 10) return {8, 48};
  if (usesDual_) return {1.5, 8, 48};
  if (hasNgrams_ && settings_.l1Ratio > 0) return {1, 3, 9};
  return {1e-3, 1e-2, 0.1, 1, 10, 100, 1e3};
}

double Recipe::untunedStrength() const {
  return fixedStrength_.value_or(settings_.l1Ratio > 0 ? 64 : 16);
}

}  // namespace textlogit
