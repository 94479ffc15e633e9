#include "train/weighting.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace textlogit {
namespace {

/// A row this much lighter than the heaviest is lost in rounding, and so is left out.
constexpr double kNegligibleShare = 1e-15;

/// Balancing makes a few rows weigh as much as many. So all weights shrink by this power of the
/// share of the rows that still count. At 0 the few are learnt by heart, and at 1 too little.
constexpr float kBalancedShrinkage = 0.75;

double totalOf(std::span<const double> weights) {
  return std::reduce(weights.begin(), weights.end());
}

/// Over the first rows, as many as have `weights`.
std::vector<double> weightsOfLabels(const IndexLists& labels, std::size_t labelCount,
                                    std::span<const double> weights) {
  std::vector<double> totals(labelCount);
  for (std::size_t row = 0; row < weights.size(); ++row) {
    for (const std::uint32_t label : labels[row]) totals[label] += weights[row];
  }
  return totals;
}

/// Gives each label the same total weight, and keeps the sum, as scikit-learn does.
void balanceRows(const IndexLists& labels, std::size_t labelCount, std::span<double> weights) {
  const std::vector<double> totals = weightsOfLabels(labels, labelCount, weights);
  const auto classes = std::ssize(totals) - std::count(totals.begin(), totals.end(), 0.0);
  const double each = totalOf(weights) / static_cast<double>(classes);
  for (std::size_t row = 0; row < labels.size(); ++row) {
    if (weights[row] > 0) weights[row] *= each / totals[labels[row].front()];
  }
}

/// The same for each label by itself, between the rows that have it and those that do not.
void balanceOutputs(std::span<const double> weights, Targets& targets) {
  const double total = totalOf(weights);
  for (const double on : weightsOfLabels(targets.ones, targets.outputs, weights)) {
    const bool hasBoth = std::min(on, total - on) > 1e-12 * total;
    targets.offWeights.push_back(static_cast<float>(hasBoth ? total / 2 / (total - on) : 1));
    targets.onWeights.push_back(static_cast<float>(hasBoth ? total / 2 / on : 1));
  }
}

}  // namespace

Targets makeTargets(const Rows& rows, const Header& model, const Recipe& recipe) {
  Targets targets;
  targets.link = model.link();
  targets.outputs = model.outputs();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const std::uint32_t label : rows.labels[row]) {
      if (!model.isBinary() || label == 1) {
        targets.ones.items.push_back(LabelOutput(model, label).output);
      }
    }
    targets.ones.endList();
  }

  std::vector<double> weights = rows.weights;
  const double least = kNegligibleShare * *std::max_element(weights.begin(), weights.end());
  double counted = 0;
  for (double& weight : weights) {
    if (weight < least) weight = 0;
    counted += weight > 0 ? 1 : 0;
  }
  if (recipe.balancesClasses() && model.isMultiLabel) balanceOutputs(weights, targets);
  if (recipe.balancesRows()) {
    balanceRows(rows.labels, model.labels.size(), weights);
  }

  // The candidates for C suit weights that are 1 on average, for a row and its copies together.
  const double unit = recipe.isTuned() ? totalOf(weights) / (counted * rows.distinctShare()) : 1;
  for (const double weight : weights) targets.weights.push_back(static_cast<float>(weight / unit));
  if (recipe.isTuned() && recipe.balancesClasses()) {
    const float factor =
        std::pow(static_cast<float>(effectiveRows(targets.weights) / counted), kBalancedShrinkage);
    for (float& weight : targets.weights) weight *= factor;
  }
  return targets;
}

void rebalance(const IndexLists& labels, double total, std::span<float> weights) {
  std::vector<double> exact(weights.begin(), weights.end());
  balanceRows(labels, countItems(labels).size(), exact);
  const double factor = total / totalOf(exact);
  for (std::size_t row = 0; row < exact.size(); ++row)
    weights[row] = static_cast<float>(factor * exact[row]);
}

std::vector<double> outputShares(const Targets& targets, std::span<const float> weights) {
  const std::vector<double> exact(weights.begin(), weights.end());
  std::vector<double> shares = weightsOfLabels(targets.ones, targets.outputs, exact);
  const double total = totalOf(exact);
  for (double& share : shares) share = (share + 0.5) / (total + 1);
  return shares;
}

double effectiveRows(std::span<const float> weights) {
  double sum = 0;
  double squares = 0;
  for (const double weight : weights) {
    sum += weight;
    squares += weight * weight;
  }
  return squares > 0 ? sum * sum / squares : 0;
}

}  // namespace textlogit
