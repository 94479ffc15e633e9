// Every solver against the conditions that its optimum must meet.

#include <gtest/gtest.h>

#include "common/error.hpp"
#include "common/finish.hpp"
#include "learn/admm_solver.hpp"
#include "learn/dual_solver.hpp"
#include "learn/gradient_descent.hpp"
#include "learn/objective.hpp"
#include "learn/problems.hpp"
#include "learn/quasi_newton.hpp"

namespace textlogit {
namespace {

class EachLink : public testing::TestWithParam<std::pair<Link, int>> {
 protected:
  RandomProblem problem{GetParam().first, GetParam().second, 60};
};

INSTANTIATE_TEST_SUITE_P(Solvers, EachLink,
                         testing::Values(std::pair{Link::kSigmoid, 1}, std::pair{Link::kSoftmax, 3},
                                         std::pair{Link::kSigmoid, 5}, std::pair{Link::kSoftmax, 6},
                                         std::pair{Link::kSoftmax, 18}));

TEST_P(EachLink, TheGradientMatchesFiniteDifferences) {
  Eigen::MatrixXd weights(problem.targets.outputs, problem.design.columns);
  for (Eigen::Index i = 0; i < weights.size(); ++i) weights(i) = std::sin(3.0 * i);
  double loss = 0;
  Eigen::MatrixXd gradient;
  finish(totalLoss(problem.design, problem.targets, weights, loss, gradient));
  EXPECT_NEAR(loss, problem.loss(weights), 1e-4);
  EXPECT_LT((gradient - problem.gradient(weights)).cwiseAbs().maxCoeff(), 1e-4);
}

TEST_P(EachLink, TheDualSolverEndsNearTheOptimum) {
  const auto solver = std::make_unique<DualSolver>(problem.design, problem.targets);
  finish(solver->solve({2}, Precision::kExact));
  const Eigen::MatrixXd weights = problem.weightsOf(*solver);
  // The objective is strongly convex, so its gradient bounds the distance from the least value.
  const Eigen::MatrixXd slope = weights + 2 * problem.gradient(weights);
  const double objective = weights.squaredNorm() / 2 + 2 * problem.loss(weights);
  EXPECT_LT(slope.squaredNorm() / 2, 0.01 * objective);
}

TEST(DualSolver, GivesTheLogitsOfItsWeightsAtAnyWidth) {
  for (const Eigen::Index outputs : {1, 4, 12, 17, 50}) {
    const RandomProblem problem(Link::kSigmoid, outputs);
    DualSolver solver(problem.design, problem.targets);
    finish(solver.solve({2}, Precision::kUsual));
    const Eigen::MatrixXd expected =
        problem.weightsOf(solver).lazyProduct(problem.dense().transpose());
    Eigen::VectorXd logits;
    for (Eigen::Index row = 0; row < expected.cols(); ++row) {
      solver.logitsOf(row, logits);
      EXPECT_LT((logits - expected.col(row)).cwiseAbs().maxCoeff(), 1e-4) << outputs;
    }
  }
}

TEST_P(EachLink, TheDualSolverResumesFromItsState) {
  const auto first = std::make_unique<DualSolver>(problem.design, problem.targets);
  finish(first->solve({2}, Precision::kExact));
  const auto second = std::make_unique<DualSolver>(problem.design, problem.targets, first->state());
  int passes = 0;
  for (Steps steps = second->solve({2}, Precision::kExact); steps.next();) {
    passes += std::isnan(steps->loss) ? 0 : 1;
  }
  EXPECT_EQ(passes, 1);
  EXPECT_LT((problem.weightsOf(*first) - problem.weightsOf(*second)).cwiseAbs().maxCoeff(), 0.05);
}

TEST_P(EachLink, TheElasticNetMeetsItsOptimalityConditions) {
  const Penalty penalty{2, 0.6};
  const auto solver = makeQuasiNewton(problem.design, problem.targets);
  finish(solver->solve(penalty, Precision::kExact));
  const Eigen::MatrixXd weights = problem.weightsOf(*solver);
  const Eigen::MatrixXd gradient = problem.gradient(weights);
  EXPECT_LT(gradient.col(0).cwiseAbs().maxCoeff(), 1e-3) << "the intercept is not penalised";
  int zeros = 0;
  for (Eigen::Index i = weights.rows(); i < weights.size(); ++i) {
    if (weights(i) == 0) {
      ++zeros;
      EXPECT_LE(std::abs(gradient(i)), penalty.l1() + 1e-3) << "weight " << i;
    } else {
      EXPECT_NEAR(gradient(i) + penalty.l2() * weights(i), -std::copysign(penalty.l1(), weights(i)),
                  1e-3)
          << "weight " << i;
    }
  }
  EXPECT_GT(zeros, 0);
}

TEST(Admm, ComesNearTheObjectiveOfOwlQn) {
  for (const Link link : {Link::kSoftmax, Link::kSigmoid}) {
    for (const Penalty penalty : {Penalty{2, 1}, Penalty{2, 0.5}}) {
      const RandomProblem problem(link, 6);
      const auto weightsBy = [&](const std::unique_ptr<Solver>& solver) {
        finish(solver->solve(penalty, Precision::kExact));
        return problem.weightsOf(*solver);
      };
      const auto objectiveOf = [&](const Eigen::MatrixXd& weights) {
        const auto penalised = weights.rightCols(weights.cols() - 1);
        return problem.loss(weights) + penalty.l1() * penalised.cwiseAbs().sum() +
               penalty.l2() * penalised.squaredNorm() / 2;
      };
      const Eigen::MatrixXd exact = weightsBy(makeQuasiNewton(problem.design, problem.targets));
      const Eigen::MatrixXd weights = weightsBy(makeAdmmSolver(problem.design, problem.targets));
      EXPECT_NEAR(objectiveOf(weights) / objectiveOf(exact), 1, 0.005);
      EXPECT_NEAR((weights.array() == 0).count(), (exact.array() == 0).count(), 10);
    }
  }
}

TEST(GradientDescent, LatePenaltyStepsEqualPunctualOnes) {
  RandomProblem sparse(Link::kSoftmax, 3);
  // With every column in every row, as a zero, no step is ever missed.
  RandomProblem padded = sparse;
  padded.design.direct = {};
  for (std::size_t row = 0; row < sparse.design.rows(); ++row) {
    for (std::uint32_t column = 0; column < sparse.design.columns; ++column) {
      padded.design.direct.items.push_back({column, 0});
    }
    padded.design.direct.add(sparse.design.direct[row]);
  }
  for (const double l1Ratio : {0.0, 0.5, 1.0}) {
    const DescentSettings settings{.learningRate = 0.3, .batchSize = 2, .epochs = 5};
    const auto late = makeGradientDescent(sparse.design, sparse.targets, settings);
    const auto punctual = makeGradientDescent(padded.design, padded.targets, settings);
    finish(late->solve({1, l1Ratio}, Precision::kUsual));
    finish(punctual->solve({1, l1Ratio}, Precision::kUsual));
    EXPECT_LT((sparse.weightsOf(*late) - padded.weightsOf(*punctual)).cwiseAbs().maxCoeff(), 1e-9)
        << l1Ratio;
  }
}

// Rows of equal weight share one call of the loss, and others do not.
TEST_P(EachLink, AnEpochOfBatchDescentStepsAlongTheGradient) {
  for (std::size_t row = 0; row < problem.targets.weights.size(); ++row) {
    problem.targets.weights[row] = static_cast<float>(row / 7 % 3);
  }
  Eigen::MatrixXd expected = Eigen::MatrixXd::Zero(problem.targets.outputs, problem.design.columns);
  for (int epoch = 0; epoch < 3; ++epoch) {
    double loss = 0;
    Eigen::MatrixXd gradient;
    finish(totalLoss(problem.design, problem.targets, expected, loss, gradient));
    expected -= 0.5 * gradient / problem.targets.totalWeight();
  }
  const auto descent =
      makeGradientDescent(problem.design, problem.targets, {.learningRate = 0.5, .epochs = 3});
  finish(descent->solve({HUGE_VAL}, Precision::kUsual));
  EXPECT_LT((problem.weightsOf(*descent) - expected).cwiseAbs().maxCoeff(), 1e-7);
}

TEST(GradientDescent, ReachesWhatTheQuasiNewtonMethodDoes) {
  const RandomProblem problem(Link::kSigmoid, 1);
  const auto descent =
      makeGradientDescent(problem.design, problem.targets, {.learningRate = 2, .epochs = 1500});
  finish(descent->solve({0.5, 0.3}, Precision::kUsual));
  const auto newton = makeQuasiNewton(problem.design, problem.targets);
  finish(newton->solve({0.5, 0.3}, Precision::kExact));
  EXPECT_LT((problem.weightsOf(*descent) - problem.weightsOf(*newton)).cwiseAbs().maxCoeff(), 1e-3);
}

TEST(GradientDescent, SaysWhenItDiverges) {
  const RandomProblem problem(Link::kSigmoid, 1);
  const auto descent =
      makeGradientDescent(problem.design, problem.targets, {.learningRate = 1e4, .epochs = 20});
  EXPECT_THROW(finish(descent->solve({HUGE_VAL}, Precision::kUsual)), Error);
}

}  // namespace
}  // namespace textlogit
