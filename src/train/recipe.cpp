#include "train/recipe.hpp"

#include <cmath>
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
/// Up to this many rows, an exact fit takes no time to speak of. One with a margin gains from it
/// only on the fewest.
constexpr std::size_t kFewRows = 500;
constexpr std::size_t kFewTexts = 60;
/// With more tags than this a fit is dear, and so many rows settle their threshold. More rows take
/// more fits, and gain under half a point of F1.
constexpr Eigen::Index kManyTags = 100;
constexpr double kRowsToJudgeManyTags = 300;
/// In a pass over all rows, a word with its bundle costs about as much as this many entries.
constexpr std::size_t kEntriesPerWord = 2;

}  // namespace

Recipe::Recipe(const LearningSettings& settings, const Corpus& corpus, std::size_t namedValues,
               const Header& model, bool hasOffsets, bool mayBlend)
    : settings_(settings),
      rows_(corpus.size()),
      outputs_(model.outputs()),
      isMultiLabel_(model.isMultiLabel),
      hasNgrams_(corpus.settings.hasNgrams() && !corpus.words.items.empty()),
      hasOffsets_(hasOffsets),
      mayBlend_(mayBlend),
      hasManyClassCounts_(corpus.settings.classCounts &&
                          rows_ * outputs_ > kEntriesPerWord * corpus.words.items.size()),
      method_(chooseMethod(corpus, namedValues)) {}

Recipe::Method Recipe::chooseMethod(const Corpus& corpus, std::size_t namedValues) const {
  if (settings_.naiveBayesAlpha) return Method::kCounting;
  if (settings_.descent) return Method::kGradientDescent;
  if (corpus.settings.rawCounts || corpus.settings.classCounts) return Method::kQuasiNewton;

  const std::size_t values =
      namedValues + (corpus.foldsLexicons ? 0 : corpus.lexiconSums.items.size());
  const double primalWork = static_cast<double>(values) * static_cast<double>(outputs_);
  // Values at a scale that the user chose are too far from unit length for the dual.
  const bool suitsDual = settings_.inverseStrength ? hasNgrams_ && values == 0 &&
                                                         std::isfinite(*settings_.inverseStrength)
                                                   : hasNgrams_ || primalWork > kMostPrimalWork;
  if (!suitsDual) return Method::kQuasiNewton;
  if (settings_.l1Ratio == 0) return Method::kDual;
  const bool isLarge = hasNgrams_ && outputs_ > 1 && rows_ * outputs_ > kMostPrimalL1Logits;
  return isLarge ? Method::kAdmm : Method::kQuasiNewton;
}

void Recipe::shape(MatrixPlan& plan) const {
  std::size_t mostWeights = kMostPlainWeights;
  if (method_ == Method::kDual) mostWeights = kMostDualWeights;
  if (method_ == Method::kAdmm) mostWeights = kMostDualWeights / 2;
  if (method_ == Method::kQuasiNewton) mostWeights = kMostPrimalWeights;
  plan.mostNgrams = mostWeights / outputs_;
  plan.standardizes = isTuned();
  plan.countsNaiveBayes = blends();
  plan.bundlesClassCounts =
      hasManyClassCounts_ && settings_.descent && settings_.descent->batchSize >= rows_;
  // Where the intercept is penalised, a larger one would take too much of each change.
  plan.intercept = usesDual() || (hasOffsets_ && !settings_.isPlain()) ? 0.3F : 1;
}

std::unique_ptr<Solver> Recipe::makeSolver(const Design& design, const Targets& targets,
                                           Eigen::MatrixXf start) const {
  switch (method_) {
    case Method::kDual:
      return std::make_unique<DualSolver>(design, targets, std::move(start));
    case Method::kAdmm:
      return makeAdmmSolver(design, targets);
    case Method::kQuasiNewton:
      return makeQuasiNewton(design, targets, start);
    case Method::kGradientDescent:
      return makeGradientDescent(design, targets, settings_.descent.value_or(DescentSettings{}));
    case Method::kCounting:
      break;
  }
  return makeNaiveBayes(design, targets, settings_.naiveBayesAlpha.value_or(1));
}

// With many classes and no blend, only the temperature is to be found, and a fit is dear for its
// few rows. A blended fit would come out too sure.
Judging Recipe::judging() const {
  if (isMultiLabel_ && outputs_ > kManyTags) return {.rows = kRowsToJudgeManyTags};
  return hasManyClasses() && rows_ <= kFewRows && !blends() ? Judging{5, 120} : Judging{};
}

std::vector<double> Recipe::inverseStrengthsToTry() const {
  if (hasNgrams_ && settings_.l1Ratio > 0) return {2, 8, 32};
  if (!usesDual()) return {0.01, 0.1, 1, 10, 100, 1000};
  if (hasManyClasses()) return {24};
  if (!blends()) return {1.5, 8, 48};
  return {2, 10, 48};
}

float Recipe::margin() const {
  return method_ == Method::kDual && hasNgrams_ && !hasOffsets_ && !isMultiLabel_ ? 1.5F : 0;
}

Precision Recipe::precision() const {
  if (hasNgrams_ && !usesDual()) return Precision::kUsual;
  return isTuned() && rows_ > (margin() > 0 ? kFewTexts : kFewRows) ? Precision::kUsual
                                                                    : Precision::kExact;
}

double Recipe::untunedInverseStrength() const {
  if (settings_.inverseStrength) return *settings_.inverseStrength;
  if (settings_.isPlain()) return std::numeric_limits<double>::infinity();
  return settings_.l1Ratio > 0 ? 64 : 16;
}

}  // namespace textlogit
