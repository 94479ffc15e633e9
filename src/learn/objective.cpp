#include "learn/objective.hpp"

#include "learn/loss.hpp"
#include "learn/primal_solver.hpp"

namespace textlogit {
namespace {

/// sum += matrix · entries.
void gather(std::span<const Entry> entries, const Eigen::MatrixXd& matrix, double* sum) {
  if (matrix.rows() == 1) {
    double total = 0;
    for (const Entry entry : entries) total += entry.value * matrix(entry.index);
    *sum += total;
    return;
  }
  for (const Entry entry : entries) {
    addScaled(sum, entry.value, &matrix(0, entry.index), matrix.rows());
  }
}

/// matrix += change · entriesᵀ.
void scatter(std::span<const Entry> entries, const double* change, Eigen::MatrixXd& matrix) {
  for (const Entry entry : entries) {
    addScaled(&matrix(0, entry.index), entry.value, change, matrix.rows());
  }
}

}  // namespace

Steps totalLoss(const Design& design, const Targets& targets, const Eigen::MatrixXd& weights,
                double& loss, Eigen::MatrixXd& gradient) {
  const auto bundles = static_cast<Eigen::Index>(design.bundles.size());
  Eigen::MatrixXd bundleWeights = Eigen::MatrixXd::Zero(targets.outputs, bundles);
  Eigen::MatrixXd bundleGradient = bundleWeights;
  for (Eigen::Index b = 0; b < bundles; ++b) {
    gather(design.bundles[b], weights, &bundleWeights(0, b));
  }

  loss = 0;
  gradient.setZero(weights.rows(), weights.cols());
  std::vector<double> residual(targets.outputs);
  Pacer pacer;
  for (std::size_t row = 0; row < design.rows(); ++row) {
    const double weight = targets.weights[row];
    if (weight == 0) continue;
    for (Eigen::Index k = 0; k < targets.outputs; ++k) residual[k] = targets.offsetOf(row, k);
    gather(design.direct[row], weights, residual.data());
    const DenseRun dense = design.dense[row];
    for (std::size_t j = 0; j < dense.size(); ++j) {
      addScaled(residual.data(), dense.values()[j], &weights(0, dense.first + j), targets.outputs);
    }
    gather(design.uses[row], bundleWeights, residual.data());
    loss += weight * lossAndGradient(targets, row, residual);
    for (double& part : residual) part *= weight;
    scatter(design.direct[row], residual.data(), gradient);
    for (std::size_t j = 0; j < dense.size(); ++j) {
      addScaled(&gradient(0, dense.first + j), dense.values()[j], residual.data(), targets.outputs);
    }
    scatter(design.uses[row], residual.data(), bundleGradient);
    if (pacer.isDue(design.lengthOf(row) * (1 + targets.outputs / 4))) co_yield Step{};
  }

  for (Eigen::Index b = 0; b < bundles; ++b) {
    scatter(design.bundles[b], &bundleGradient(0, b), gradient);
  }
}

}  // namespace textlogit
