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

#include "learn/lane_loss.hpp"

namespace textlogit {
namespace {

/// For each precision: the gap to reach, as a share of the objective, and the most passes.
struct StoppingRule {
  double gap;
  int passes;
};
constexpr std::array<StoppingRule, 3> kStoppingRules{{{0.35, 8}, {0.1, 20}, {0.002, 100}}};

constexpr float kUnsettledGap = 0.05F;
constexpr std::size_t kMostSweeps = 50;
constexpr std::size_t kCoolingStages = 4;
constexpr std::size_t kRowsPerCooledRow = 4;
constexpr std::size_t kFewestCooledRows = 1000;
constexpr std::size_t kRowsToWarm = 16;
constexpr float kTiny = 1e-12F;
/// A change is skipped if it would move the row's own logits by less than this share of the gap.
constexpr double kNegligible = 0.1;

/// Each of the two steps takes Csᵢ‖xᵢ‖², replaces q with t(q − p), and returns KL(q ‖ p).
float softmaxStep(std::span<const Lane> p, std::span<Lane> q, float curvature) {
  Lane squares{};
  const auto pullAt = [&](float t) {
    Lane sum{};
    squares = Lane{};
    for (std::size_t k = 0; k < p.size(); ++k) {
      const Lane away = q[k] - p[k];
      squares += away * away;
      sum += away * away / larger(p[k] + q[k] - t * away, splat(kTiny));
    }
    return 2 * sumOf(sum);
  };
  const auto shareFor = [&](float pull) {
    return pull / (pull + curvature * sumOf(squares) + kTiny);
  };
  const float firstPull = pullAt(0);
  const float t = shareFor(pullAt(shareFor(firstPull)));
  for (std::size_t k = 0; k < p.size(); ++k) q[k] = t * (q[k] - p[k]);
  return firstPull / 2;
}

/// Each output is a softmax of two, with a step of its own.
float sigmoidStep(std::span<const Lane> p, std::span<Lane> q, float curvature) {
  const auto spreadOf = [](Lane sum) { return larger(sum * (2 - sum), splat(kTiny)); };
  const auto shareFor = [&](Lane sum) { return 4 / (4 + curvature * spreadOf(sum)); };
  Lane gap{};
  for (std::size_t k = 0; k < p.size(); ++k) {
    const Lane away = q[k] - p[k];
    const Lane sum = p[k] + q[k];
    gap += away * away / spreadOf(sum);
    q[k] = shareFor(sum - shareFor(sum) * away) * away;
  }
  return 2 * sumOf(gap);
}

}  // namespace

DualSolver::DualSolver(const Design& design, const Targets& targets, Eigen::MatrixXf start)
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
      activeLanes_(lanes_) {
  if (!isWarm_) {
    alphas_.setZero(4 * static_cast<Eigen::Index>(lanes_),
                    static_cast<Eigen::Index>(design.rows()));
  }
}

Steps DualSolver::solve(Penalty penalty, Precision precision) {
  StoppingRule rule = kStoppingRules.at(static_cast<std::size_t>(precision));
  // Of several sigmoids, those with few rows hardly show in the summed gap.
  if (targets_.link == Link::kSigmoid && targets_.outputs > 1) rule.gap /= 8;
  negligible_ = static_cast<float>(kNegligible * rule.gap);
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

  // Rows that contradict each other settle slowly, but are too few to show in the gap.
  for (std::size_t visits = 0, sweep = 0; precision != Precision::kRough && sweep < kMostSweeps;
       ++sweep) {
    const std::vector<std::uint32_t> rows = std::move(unsettled_);
    if (rows.empty() || (visits += rows.size()) > order_.size()) break;
    for (Steps steps = visit(rows, &DualSolver::ascend); steps.next();) co_yield Step{done};
  }
  for (Steps steps = coolDown(); steps.next();) co_yield Step{done};
  weights_.settleAll();
}

Steps DualSolver::addRowsToWeights() {
  for (Steps steps = visit(order_, &DualSolver::restore); steps.next();) co_yield Step{};
  weights_.settleAll();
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
  multiply(row);
  logits.resize(targets_.outputs);
  for (Eigen::Index k = 0; k < logits.size(); ++k) {
    logits[k] = targets_.offsetOf(row, k) + floatsOf(logits_)[k];
  }
}

Eigen::MatrixXf DualSolver::state() const { return alphas_; }

std::span<Lane> DualSolver::alphaOf(std::size_t row) {
  return {reinterpret_cast<Lane*>(alphas_.data()) + row * lanes_, lanes_};
}

std::size_t DualSolver::workOf(std::size_t row) const {
  return design_.lengthOf(row) * (2 + lanes_ / 2);
}

Steps DualSolver::visit(std::span<const std::uint32_t> rows,
                        void (DualSolver::*act)(std::uint32_t)) {
  totals_ = {};
  unsettled_.clear();
  Pacer pacer;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (i % kRowsToWarm == 0) warm(rows.subspan(i, std::min(kRowsToWarm, rows.size() - i)));
    (this->*act)(rows[i]);
    if (pacer.isDue(workOf(rows[i]))) co_yield Step{shareOf(i, rows.size())};
  }
}

/// Reads a little of each row, so that their cache misses overlap. WebAssembly has no prefetch.
void DualSolver::warm(std::span<const std::uint32_t> rows) {
  float sum = 0;
  for (const std::uint32_t row : rows) {
    sum += targets_.weights[row] + squaredNorms_[row];
    for (std::size_t k = 0; k < lanes_; k += 4) sum += alphaOf(row)[k][0];
  }
  warmed_ = sum;
  weights_.warm(rows);
}

/// The columns that most rows share are wherever the last few steps have pushed them. Ever
/// shorter steps on some more rows bring them to rest.
Steps DualSolver::coolDown() {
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
  weights_.select(row);
  weights_.update(alphaOf(row), active);
}

/// Selects the row, and leaves Wx in `logits_`.
void DualSolver::multiply(std::size_t row) {
  weights_.select(row);
  for (Lane& lane : logits_) lane = Lane{};
  weights_.addProduct(logits_);
}

void DualSolver::ascend(std::uint32_t row) {
  const float weight = targets_.weights[row];
  const float bound = inverseStrength_ * weight;
  const std::span<Lane> alpha = alphaOf(row);
  multiply(row);
  if (squaredNorms_[row] == 0) squaredNorms_[row] = weights_.squaredNorm();

  Lane penalty{};
  for (std::size_t k = 0; k < lanes_; ++k) {
    penalty += alpha[k] * logits_[k];
    change_[k] = alpha[k] * (-1 / bound);
  }
  float* logits = floatsOf(logits_);
  for (Eigen::Index k = 0; k < targets_.offsets.rows(); ++k) logits[k] += targets_.offsets(k, row);
  // Against a sigmoid's zero, a wrong output is raised by the margin as a right one is lowered.
  const float raise = targets_.link == Link::kSigmoid ? targets_.margin : 0;
  for (Lane& lane : logits_) lane += raise;
  for (const std::uint32_t output : targets_.ones[row]) logits[output] -= raise + targets_.margin;
  logits_.back() += absentLogits(targets_.outputs);
  double loss = logPartition(targets_.link, logits_, p_);
  for (const std::uint32_t output : targets_.ones[row]) {
    loss -= logits[output];
    floatsOf(change_)[output] += 1;
  }

  const float curvature = bound * squaredNorms_[row];
  const auto step = targets_.link == Link::kSoftmax ? softmaxStep : sigmoidStep;
  const float gap = step(p_, change_, curvature);
  if (gap > kUnsettledGap) unsettled_.push_back(row);
  totals_.gap += weight * gap;
  totals_.loss += weight * loss;
  totals_.penalty += sumOf(penalty) / (2 * inverseStrength_);

  const auto active = findActive(change_, negligible_ / larger(curvature, 1.0F), activeLanes_);
  if (active.empty()) return;
  for (const std::uint32_t k : active) alpha[k] += change_[k] *= stepShare_ * bound;
  weights_.update(change_, active);
}

}  // namespace textlogit
