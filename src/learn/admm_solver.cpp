// The alternating direction method of multipliers (Boyd et al., 2011), on loss(W) + penalty(Z) with
// W = Z. Each round takes one pass of the dual solver on
//
//   C · loss(W) + ½ρ‖W − (Z − U)‖²,
//
// then sets Z to the penalty's proximal point from W + U, and U to what is left of W + U. Only the
// sum S = Z + U is stored. It stops when a round changes S by a small share of Z.
//
// With L1 at C = 8 on 2,000 rows of banking77, it takes 0.45 s where OWL-QN takes 4.4 s, and is
// no less accurate on other rows (73.0% against 72.0%).

#include "learn/admm_solver.hpp"

#include "learn/dual_solver.hpp"

namespace textlogit {
namespace {

constexpr float kRho = 0.25F;
/// For each precision, the share of Z by which a round may still change S.
constexpr std::array<float, 3> kChanges{0.15F, 0.03F, 0.01F};
constexpr int kMostRounds = 100;

class AdmmSolver final : public Solver {
 public:
  AdmmSolver(const Design& design, const Targets& targets)
      : dual_(design, targets), lanes_(lanesFor(targets.outputs)), sums_(design.columns * lanes_) {}

  Steps solve(Penalty penalty, Precision precision) override {
    threshold_ = static_cast<float>(penalty.l1Ratio) / kRho;
    shrink_ = 1 / (1 + static_cast<float>(1 - penalty.l1Ratio) / kRho);
    forEachWeight([](Lane& weight, Lane& sum, auto sparse) { weight = 2 * sparse(sum) - sum; });
    for (Steps steps = dual_.addRowsToWeights(); steps.next();) co_yield Step{};

    const float least = kChanges.at(static_cast<std::size_t>(precision));
    for (int round = 0; round < kMostRounds; ++round) {
      for (Steps steps = dual_.pass(penalty.inverseStrength / kRho); steps.next();) {
        co_yield steps->within(round / (round + 10.0), (round + 1) / (round + 11.0));
      }
      Lane change{};
      Lane size{};
      forEachWeight([&](Lane& weight, Lane& sum, auto sparse) {
        const Lane before = sparse(sum);
        const Lane step = weight - before;
        const Lane after = sparse(sum += step);
        weight += 2 * (after - before) - step;
        change += step * step;
        size += after * after;
      });
      if (sumOf(change) <= least * least * sumOf(size)) break;
    }
    forEachWeight([](Lane& weight, Lane& sum, auto sparse) { weight = sparse(sum); });
  }

  void weightsOf(std::size_t column, Eigen::VectorXd& weights) const override {
    dual_.weightsOf(column, weights);
  }
  void logitsOf(std::size_t row, Eigen::VectorXd& logits) override { dual_.logitsOf(row, logits); }
  [[nodiscard]] Eigen::MatrixXf state() const override { return {}; }

 private:
  /// Calls `visit(W, S, sparse)` lane by lane, where `sparse` gives Z from S.
  template <class Visit>
  void forEachWeight(Visit visit) {
    dual_.weights().rewrite([&](std::span<Lane> weights) {
      for (std::size_t i = 0; i < sums_.size(); ++i) {
        const bool isIntercept = i < lanes_;
        const Lane threshold = splat(isIntercept ? 0 : threshold_);
        const float shrink = isIntercept ? 1 : shrink_;
        visit(weights[i], sums_[i], [&](Lane sum) {
          return shrink * (larger(sum - threshold, Lane{}) - larger(-sum - threshold, Lane{}));
        });
      }
    });
  }

  DualSolver dual_;
  std::size_t lanes_;
  Lanes sums_;
  float threshold_ = 0;
  float shrink_ = 1;
};

}  // namespace

std::unique_ptr<Solver> makeAdmmSolver(const Design& design, const Targets& targets) {
  return std::make_unique<AdmmSolver>(design, targets);
}

}  // namespace textlogit
