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

#include "learn/lazy_weights.hpp"
#include "learn/random.hpp"

namespace textlogit {
namespace {

/// For each precision: the gap to reach, as a share of the objective, and the most passes.
struct StoppingRule {
  double gap;
  int passes;
};
constexpr std::array<StoppingRule, 3> kStoppingRules{{{0.15, 8}, {0.03, 30}, {1e-5, 200}}};

/// Logits are cut off this far down, so that no float becomes denormal.
constexpr float kLogitRange = 18;
constexpr float kTiny = 1e-12F;
/// A change that would move a row's own logits by less than this share of the gap is skipped.
constexpr double kNegligible = 0.1;

/// Sums over the rows of one pass, each weighted by sᵢ.
struct Totals {
  double loss = 0;
  double penalty = 0;
  double gap = 0;
};

template <int Width>
class DualSolver final : public Solver {
 public:
  DualSolver(const Design& design, const Targets& targets, const Eigen::MatrixXf& start)
      : design_(design),
        targets_(targets),
        width_(Width == Eigen::Dynamic ? (targets.outputs + 3) / 4 * 4 : Width),
        order_(targets.countedRows()),
        weights_(design, order_, width_),
        alphas_(width_, design.rows()),
        isWarm_(start.size() > 0),
        isOutput_(Column::Zero(width_)),
        logits_(isOutput_),
        y_(isOutput_),
        p_(isOutput_),
        q_(isOutput_),
        change_(isOutput_) {
    isOutput_.head(targets.outputs).setOnes();
    if (isWarm_) alphas_.matrix() = start;
  }

  Steps solve(Penalty penalty, Precision precision) override {
    if (squaredNorms_.empty()) {
      for (Steps steps = prepare(); steps.next();) co_yield Step{};
    }
    const StoppingRule rule = kStoppingRules.at(static_cast<std::size_t>(precision));
    const double totalWeight = targets_.totalWeight();
    negligible_ = static_cast<float>(kNegligible * rule.gap);
    Pacer pacer;
    for (int pass = 0; pass < rule.passes; ++pass) {
      // The number of passes is not known in advance: each is reported as a third of what is left.
      const double before = 1 - std::pow(2.0 / 3, pass);
      const double after = 1 - std::pow(2.0 / 3, pass + 1);
      random_.shuffle(order_);
      Totals totals;
      for (std::size_t i = 0; i < order_.size(); ++i) {
        ascend(order_[i], static_cast<float>(penalty.inverseStrength), totals);
        if (pacer.isDue(workOf(order_[i]))) {
          co_yield Step{shareOf(i, order_.size())}.within(before, after);
        }
      }
      co_yield Step{after, totals.loss / totalWeight};
      if (totals.gap <= rule.gap * (totals.loss + totals.penalty)) break;
    }
    weights_.settleAll();
  }

  void weightsOf(std::size_t column, Eigen::VectorXd& weights) const override {
    weights = weights_[column].head(targets_.outputs).template cast<double>();
  }

  void logitsOf(std::size_t row, Eigen::VectorXd& logits) override {
    logits_.setZero();
    weights_.addProduct(row, logits_);
    targets_.startLogits(row, logits);
    logits.array() += logits_.head(targets_.outputs).template cast<double>();
  }

  [[nodiscard]] Eigen::MatrixXf state() const override { return alphas_.matrix(); }

 private:
  using Column = Eigen::Array<float, Width, 1>;

  /// A column's sum within the row that last had it.
  struct RowSum {
    std::uint32_t row = 0;
    float sum = 0;
  };

  [[nodiscard]] std::size_t workOf(std::size_t row) const {
    return design_.lengthOf(row) * static_cast<std::size_t>(1 + width_ / 8);
  }

  /// Takes each row's norm, and builds W from the warm start.
  Steps prepare() {
    squaredNorms_.resize(design_.rows());
    std::vector<RowSum> sums(design_.columns);
    Pacer pacer;
    for (const std::uint32_t row : order_) {
      squaredNorms_[row] = squaredNormOf(row, sums);
      if (isWarm_) {
        change_ = alphas_[row];
        weights_.update(row, change_);
      }
      if (pacer.isDue(4 * workOf(row))) co_yield Step{};
    }
    if (isWarm_) weights_.settleAll();
  }

  [[gnu::noinline]] float squaredNormOf(std::uint32_t row, std::span<RowSum> sums) const {
    float squaredNorm = 0;
    design_.forEach(row, [&](std::uint32_t column, float value) {
      const float before = sums[column].sum * static_cast<float>(sums[column].row == row);
      squaredNorm += value * (2 * before + value);
      sums[column] = {row, before + value};
    });
    return squaredNorm;
  }

  // Not inlined: V8 optimises a WebAssembly function only between its calls.
  [[gnu::noinline]] void ascend(std::uint32_t row, float inverseStrength, Totals& totals) {
    const float weight = targets_.weights[row];
    const float bound = inverseStrength * weight;
    auto alpha = alphas_[row];

    logits_.setZero();
    weights_.addProduct(row, logits_);
    totals.penalty += (alpha * logits_).sum() / (2 * inverseStrength);
    if (targets_.offsets.size() > 0) {
      logits_.head(targets_.outputs) += targets_.offsets.col(row).array();
    }
    y_.setZero();
    for (const std::uint32_t output : targets_.ones[row]) y_[output] = 1;

    const float curvature = bound * squaredNorms_[row];
    const Totals own = targets_.link == Link::kSoftmax ? softmaxStep(alpha / bound, curvature)
                                                       : sigmoidStep(alpha / bound, curvature);
    totals.loss += weight * own.loss;
    totals.gap += weight * own.gap;

    if (curvature * change_.abs().maxCoeff() < negligible_) return;
    change_ *= bound;
    alpha += change_;
    weights_.update(row, change_);
  }

  /// Each of the two steps takes y − q, and leaves the change to it in `change_`.
  template <class Residual>
  Totals softmaxStep(const Residual& residual, float curvature) {
    logits_ += (isOutput_ - 1) * 1e30F;
    logits_ -= logits_.maxCoeff();
    p_ = logits_.max(-kLogitRange).exp() * isOutput_;
    const float sum = p_.sum();
    p_ *= 1 / sum;
    q_ = y_ - residual;
    change_ = q_ - p_;
    const auto pull = [&](float t) {
      return 2 * (change_.square() / (p_ + q_ - t * change_).max(kTiny)).sum();
    };
    const float resistance = curvature * change_.square().sum() + kTiny;
    const float firstPull = pull(0);
    const float secondPull = pull(firstPull / (firstPull + resistance));
    change_ *= secondPull / (secondPull + resistance);
    return {.loss = std::log(sum) - (y_ * logits_).sum(), .gap = firstPull / 2};
  }

  template <class Residual>
  Totals sigmoidStep(const Residual& residual, float curvature) {
    // By symmetry, p and q here are the probabilities of the wrong answer.
    y_ = 2 * y_ - 1;
    logits_ *= y_;
    p_ = isOutput_ / (1 + logits_.max(-kLogitRange).min(kLogitRange).exp());
    q_ = residual.abs();
    const auto spread = [](const auto& sum) { return (sum * (2 - sum)).max(kTiny); };
    const auto share = [&](const auto& sum) { return 4 / (4 + curvature * spread(sum)); };
    const float gap = 2 * ((p_ - q_).square() / spread(p_ + q_)).sum();
    const float loss = (isOutput_ * (-logits_).max(0) - p_.max(1 - p_).log()).sum();
    change_ = share(p_ + q_) * (p_ - q_);
    change_ = y_ * share(p_ + q_ + change_) * (p_ - q_);
    return {.loss = loss, .gap = gap};
  }

  const Design& design_;
  const Targets& targets_;
  /// The outputs, padded to the SIMD width.
  Eigen::Index width_;
  std::vector<std::uint32_t> order_;
  LazyWeights<Width> weights_;
  Columns<Width> alphas_;
  std::vector<float> squaredNorms_;
  bool isWarm_;
  float negligible_ = 0;
  Random random_;
  Column isOutput_, logits_, y_, p_, q_, change_;
};

}  // namespace

std::unique_ptr<Solver> makeDualSolver(const Design& design, const Targets& targets,
                                       const Eigen::MatrixXf& start) {
  if (targets.outputs == 1) return std::make_unique<DualSolver<1>>(design, targets, start);
  if (targets.outputs <= 4) return std::make_unique<DualSolver<4>>(design, targets, start);
  return std::make_unique<DualSolver<Eigen::Dynamic>>(design, targets, start);
}

}  // namespace textlogit
