// Stochastic dual coordinate ascent (Shalev-Shwartz and Zhang, 2013) on
//
//   ½‖W‖² + C Σ sᵢ · crossEntropy(yᵢ, Wxᵢ).
//
// Each row holds a guess qᵢ at its own probabilities, and W = Σ αᵢxᵢᵀ with αᵢ = Csᵢ(yᵢ − qᵢ). A
// step moves qᵢ a share t of the way to the present probabilities p. The best t solves
//
//   Σₖ (pₖ − qₖ) log(pₖ / qₖ(t)) = t · Csᵢ‖xᵢ‖² · ‖p − q‖².
//
// Here log(a / b) is replaced by 2(a − b) / (a + b). That is never larger, so the step is safe,
// and it is exact in the limit. The solver stops when the duality gap, C Σ sᵢ KL(qᵢ ‖ pᵢ), is a
// small share of the objective; the same replacement estimates it along the way.

#include "learn/dual_solver.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/cold.hpp"
#include "learn/loss.hpp"

namespace textlogit {
namespace {

/// For each precision: the gap to reach, as a share of the objective, and the most passes.
struct StoppingRule {
  double gap;
  int passes;
};
constexpr std::array<StoppingRule, 3> kStoppingRules{{{0.35, 8}, {0.1, 20}, {0.002, 100}}};

/// The gap is known only as it was during a pass. Texts overlap so little that the pass leaves at
/// most a third of it, so they need no further one to prove that.
constexpr double kGainOfPass = 3;
/// That does not hold beside a row of this many times the mean weight, which upsets the others.
constexpr double kHeavy = 5;
/// Nor with fewer rows than this, where a label may have had only two or three steps.
constexpr std::size_t kFewRows = 2000;

/// Rows whose own gap is larger get up to `kMostSweeps` more visits, but no more than one pass's
/// work in all. That is what a text under two labels needs to reach about 0.5.
constexpr float kLargeGap = 0.05F;
constexpr std::size_t kMostSweeps = 50;
/// The step halves this many times, over one row in `kRowsPerCooledRow` but at least
/// `kFewestCooledRows`. More rows leave less noise in common words' weights, and take longer.
constexpr std::size_t kCoolingStages = 4;
constexpr std::size_t kRowsPerCooledRow = 4;
constexpr std::size_t kFewestCooledRows = 1000;
/// Enough to overlap their cache misses, and few enough to stay in the cache.
constexpr std::size_t kRowsToPrefetch = 16;
/// These two keep divisions finite.
constexpr float kTiny = 1e-12F;
constexpr float kLeastBound = 1e-20F;
/// A change is skipped if it would move the row's own logits by less than this share of the gap.
constexpr double kNegligible = 0.1;

/// Each of the two steps takes Csᵢ‖xᵢ‖², replaces q with t(q − p), and returns KL(q ‖ p).
float softmaxStep(std::span<const Lane> p, std::span<Lane> q, float curvature) {
  Lane squares{};
  const auto divergenceAt = [&](float t) {
    Lane sum{};
    squares = Lane{};
    for (std::size_t k = 0; k < p.size(); ++k) {
      const Lane away = q[k] - p[k];
      squares += away * away;
      sum += away * away / larger(p[k] + q[k] - t * away, splat(kTiny));
    }
    return 2 * sumOf(sum);
  };
  const auto shareFor = [&](float divergence) {
    return divergence / (divergence + curvature * sumOf(squares) + kTiny);
  };
  const float firstDivergence = divergenceAt(0);
  const float t = shareFor(divergenceAt(shareFor(firstDivergence)));
  for (std::size_t k = 0; k < p.size(); ++k) q[k] = t * (q[k] - p[k]);
  return firstDivergence / 2;
}

/// Each output is a softmax of two, with a weight and a step of its own.
float sigmoidStep(std::span<const Lane> p, std::span<Lane> q, float curvature,
                  std::span<const Lane> weights) {
  const auto spreadOf = [](Lane sum) { return larger(sum * (2 - sum), splat(kTiny)); };
  Lane gap{};
  for (std::size_t k = 0; k < p.size(); ++k) {
    const auto shareFor = [&](Lane sum) {
      return 4 / (4 + curvature * weights[k] * spreadOf(sum));
    };
    const Lane away = q[k] - p[k];
    const Lane sum = p[k] + q[k];
    gap += weights[k] * away * away / spreadOf(sum);
    q[k] = weights[k] * shareFor(sum - shareFor(sum) * away) * away;
  }
  return 2 * sumOf(gap);
}

}  // namespace

TEXTLOGIT_COLD DualSolver::DualSolver(const Design& design, const Targets& targets,
                                      Eigen::MatrixXf start)
    : design_(design),
      targets_(targets),
      lanes_(lanesFor(targets.outputs)),
      order_(targets.countedRows()),
      weights_(design, order_, targets.outputs),
      isWarm_(start.size() > 0),
      alphas_(std::move(start)),
      squaredNorms_(design.rows()),
      logits_(lanes_),
      p_(lanes_),
      change_(lanes_),
      outputWeights_(lanes_, splat(1)),
      activeLanes_(lanes_) {
  if (!isWarm_) {
    alphas_.setZero(4 * static_cast<Eigen::Index>(lanes_),
                    static_cast<Eigen::Index>(design.rows()));
  }
}

TEXTLOGIT_COLD Steps DualSolver::solve(Penalty penalty, Precision precision) {
  StoppingRule rule = kStoppingRules.at(static_cast<std::size_t>(precision));
  // Of several sigmoids, those with few rows hardly show in the summed gap.
  const bool hasTags = targets_.link == Link::kSigmoid && targets_.outputs > 1;
  if (hasTags) rule.gap /= 8;
  negligible_ = static_cast<float>(kNegligible * rule.gap);
  const float heaviest = *std::max_element(targets_.weights.begin(), targets_.weights.end());
  const bool areEven =
      heaviest * static_cast<double>(order_.size()) < kHeavy * targets_.totalWeight();
  if (order_.size() > kFewRows && areEven && !hasTags && precision != Precision::kExact &&
      !design_.uses.items.empty())
    rule.gap *= kGainOfPass;
  if (std::exchange(isWarm_, false)) {
    for (Steps steps = addRowsToWeights(); steps.next();) co_yield Step{};
  }

  // The number of passes is not known in advance: each is reported as a third of what is left.
  double done = 0;
  for (int left = rule.passes; left > 0; --left) {
    const double start = std::exchange(done, done + (1 - done) / 3);
    for (Steps steps = pass(penalty.inverseStrength); steps.next();) {
      co_yield steps->within(start, done);
    }
    if (totals_.gap <= rule.gap * (totals_.loss + totals_.penalty)) break;
  }

  // Rows that contradict each other converge slowly, but are too few to show in the gap.
  for (std::size_t visits = 0, sweep = 0; precision != Precision::kRough && sweep < kMostSweeps;
       ++sweep) {
    const std::vector<std::uint32_t> rows = std::move(lagging_);
    if (rows.empty() || (visits += rows.size()) > order_.size()) break;
    for (Steps steps = visit(rows, &DualSolver::ascend); steps.next();) co_yield Step{done};
  }
  for (Steps steps = coolDown(); steps.next();) co_yield Step{done};
  weights_.syncAll();
}

TEXTLOGIT_COLD Steps DualSolver::addRowsToWeights() {
  for (Steps steps = visit(order_, &DualSolver::restore); steps.next();) co_yield Step{};
  weights_.syncAll();
}

Steps DualSolver::pass(double inverseStrength) {
  inverseStrength_ = static_cast<float>(inverseStrength);
  random_.shuffle(order_);
  for (Steps steps = visit(order_, &DualSolver::ascend); steps.next();) co_yield Step{steps->done};
  co_yield Step{1, totals_.loss / targets_.totalWeight()};
}

void DualSolver::weightsOf(std::size_t column, Eigen::VectorXd& weights) const {
  weights.resize(targets_.outputs);
  std::copy_n(weights_[column].begin(), weights.size(), weights.data());
}

void DualSolver::logitsOf(std::size_t row, Eigen::VectorXd& logits) {
  multiply(row, false);
  logits.resize(targets_.outputs);
  for (Eigen::Index k = 0; k < logits.size(); ++k) {
    logits[k] = targets_.offsetOf(row, k) + floatsOf(logits_)[k];
  }
}

TEXTLOGIT_COLD Eigen::MatrixXf DualSolver::state() const { return alphas_; }

std::span<Lane> DualSolver::alphaOf(std::size_t row) {
  return {reinterpret_cast<Lane*>(alphas_.data()) + row * lanes_, lanes_};
}

std::size_t DualSolver::workOf(std::size_t row) const {
  return design_.lengthOf(row) * (2 + lanes_ / 2);
}

Steps DualSolver::visit(std::span<const std::uint32_t> rows,
                        void (DualSolver::*act)(std::uint32_t)) {
  totals_ = {};
  lagging_.clear();
  Pacer pacer;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (i % kRowsToPrefetch == 0)
      prefetch(rows.subspan(i, std::min(kRowsToPrefetch, rows.size() - i)));
    (this->*act)(rows[i]);
    if (pacer.isDue(workOf(rows[i]))) co_yield Step{shareOf(i, rows.size())};
  }
}

/// Reads a little of each row, so that their cache misses overlap. WebAssembly has no prefetch.
void DualSolver::prefetch(std::span<const std::uint32_t> rows) {
  float sum = 0;
  for (const std::uint32_t row : rows) {
    sum += targets_.weights[row] + squaredNorms_[row];
    for (std::size_t k = 0; k < lanes_; k += 4) sum += alphaOf(row)[k][0];
  }
  prefetched_ = sum;
  weights_.prefetch(rows);
}

/// The columns that most rows share are wherever the last few steps have pushed them. Ever
/// shorter steps on some more rows bring them to rest.
TEXTLOGIT_COLD Steps DualSolver::coolDown() {
  random_.shuffle(order_);
  const std::size_t stage =
      std::min(order_.size(),
               std::max<std::size_t>(order_.size() / kRowsPerCooledRow, kFewestCooledRows)) /
      kCoolingStages;
  for (std::size_t i = 0; i < kCoolingStages; ++i) {
    stepShare_ /= 2;
    for (Steps steps = visit(std::span(order_).subspan(i * stage, stage), &DualSolver::ascend);
         steps.next();) {
      co_yield Step{};
    }
  }
  stepShare_ = 1;
}

/// Adds a row's share of a warm start to W.
void DualSolver::restore(std::uint32_t row) {
  const auto active = findActive(alphaOf(row), 0, activeLanes_);
  if (active.empty()) return;
  weights_.select(row, false);
  weights_.update(alphaOf(row), active);
}

/// Selects the row, and leaves Wx in `logits_`.
void DualSolver::multiply(std::size_t row, bool syncs) {
  weights_.select(row, syncs);
  for (Lane& lane : logits_) lane = Lane{};
  weights_.addProduct(logits_);
}

void DualSolver::ascend(std::uint32_t row) {
  const float weight = targets_.weights[row];
  const float bound = std::max(inverseStrength_ * weight, kLeastBound);
  const std::span<Lane> alpha = alphaOf(row);
  multiply(row, true);
  if (squaredNorms_[row] == 0) squaredNorms_[row] = weights_.squaredNorm();
  if (targets_.weighsOutputs()) targets_.writeOutputWeights(row, floatsOf(outputWeights_));

  Lane penalty{};
  for (std::size_t k = 0; k < lanes_; ++k) {
    penalty += alpha[k] * logits_[k];
    change_[k] = alpha[k] / (-bound * outputWeights_[k]);
  }
  float* logits = floatsOf(logits_);
  for (Eigen::Index k = 0; k < targets_.offsets.rows(); ++k) logits[k] += targets_.offsets(k, row);
  // Against a sigmoid's zero, a wrong output is raised by the margin as a right one is lowered.
  const float raise = targets_.link == Link::kSigmoid ? targets_.margin : 0;
  for (Lane& lane : logits_) lane += raise;
  for (const std::uint32_t output : targets_.ones[row]) {
    logits[output] -= raise + targets_.margin;
    floatsOf(change_)[output] += 1;
  }
  logits_.back() += absentLogits(targets_.outputs);
  const double loss = rowLoss(targets_, row, logits_, p_);

  const float curvature = bound * squaredNorms_[row];
  const float gap = targets_.link == Link::kSoftmax
                        ? softmaxStep(p_, change_, curvature)
                        : sigmoidStep(p_, change_, curvature, outputWeights_);
  if (gap > kLargeGap) lagging_.push_back(row);
  totals_.gap += weight * gap;
  totals_.loss += weight * loss;
  totals_.penalty += sumOf(penalty) / (2 * inverseStrength_);

  const auto active = findActive(change_, negligible_ / larger(curvature, 1.0F), activeLanes_);
  if (active.empty()) return;
  for (const std::uint32_t k : active) alpha[k] += change_[k] *= stepShare_ * bound;
  weights_.update(change_, active);
}

}  // namespace textlogit
