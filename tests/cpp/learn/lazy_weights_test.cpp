#include "learn/lazy_weights.hpp"

#include <gtest/gtest.h>

#include "learn/problems.hpp"

namespace textlogit {
namespace {

TEST(LazyWeights, OnceSettledEqualsTheDenseProduct) {
  for (const int outputs : {1, 3, 21}) {
    const RandomProblem problem(Link::kSigmoid, outputs, 400);
    const Eigen::MatrixXd x = problem.dense();
    const std::vector<std::uint32_t> rows = problem.targets.countedRows();
    LazyWeights lazy(problem.design, rows, outputs);
    Eigen::MatrixXd expected = Eigen::MatrixXd::Zero(outputs, x.cols());
    std::vector<std::uint32_t> room(lanesFor(outputs));
    for (const std::uint32_t row : rows) {
      Lanes change(lanesFor(outputs));
      const float amount = floatsOf(change)[row % outputs] = std::sin(static_cast<float>(row));
      expected.row(row % outputs) += amount * x.row(row);
      lazy.select(row, row % 3 != 0);
      lazy.update(change, findActive(change, 0, room));
    }
    lazy.syncAll();

    for (std::size_t row = 0; row < 20; ++row) {
      Lanes product(lanesFor(outputs));
      lazy.select(row, row % 2 == 0);
      lazy.addProduct(product);
      for (int k = 0; k < outputs; ++k) {
        EXPECT_NEAR(floatsOf(product)[k], expected.row(k).dot(x.row(row)), 1e-3)
            << outputs << " outputs, row " << row;
      }
    }
  }
}

TEST(LazyWeights, SumsASharedColumnBeforeSquaringIt) {
  const RandomProblem problem(Link::kSigmoid, 1);
  LazyWeights lazy(problem.design, {}, 1);
  for (std::size_t row = 0; row < problem.design.rows(); ++row) {
    lazy.select(row, true);
    EXPECT_NEAR(lazy.squaredNorm(), problem.dense().row(row).squaredNorm(), 1e-5) << row;
  }
}

}  // namespace
}  // namespace textlogit
