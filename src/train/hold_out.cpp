#include "train/hold_out.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "common/random.hpp"
#include "features/copies.hpp"
#include "learn/folds.hpp"
#include "train/weighting.hpp"

namespace textlogit {
namespace {

/// In one round. More would take rows from the fit, and steady nothing.
constexpr std::size_t kMostRowsToJudge = 4000;
/// With fewer distinct rows, a choice made on held-out ones is no better than a fixed one.
constexpr std::size_t kFewestRows = 40;

std::vector<float> judgingWeights(const Rows& rows, std::span<const float> weights) {
  std::vector<float> copies(rows.size());
  for (const std::uint32_t original : rows.originalOf) copies[original] += 1;
  std::vector<float> result(rows.size());
  std::vector<float> ofOriginals(rows.size());
  double total = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::uint32_t original = rows.originalOf[row];
    total += result[row] = weights[row] / copies[original];
    ofOriginals[original] += result[row];
  }
  const auto factor = static_cast<float>(effectiveRows(ofOriginals) / total);
  for (float& weight : result) weight *= factor;
  return result;
}

/// For each group, whether one of its rows has only labels that no other fold has.
std::vector<std::uint8_t> findIndispensable(const Rows& rows,
                                            std::span<const std::uint32_t> foldOf) {
  std::vector<std::uint32_t> foldsOfLabel = countItems(rows.labels);
  std::fill(foldsOfLabel.begin(), foldsOfLabel.end(), 0);
  std::uint32_t allFolds = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const std::uint32_t label : rows.labels[row]) foldsOfLabel[label] |= 1U << foldOf[row];
    allFolds |= 1U << foldOf[row];
  }
  std::vector<std::uint8_t> isIndispensable(rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::uint32_t folds = rows.labels[row].empty() ? allFolds : 0;
    for (const std::uint32_t label : rows.labels[row]) folds |= foldsOfLabel[label];
    if (std::has_single_bit(folds)) isIndispensable[rows.groupOf[row]] = 1;
  }
  return isIndispensable;
}

/// A fit that lacks one of a label's few rows is unlike one that has them all, and only the first
/// kind judges those rows. So the rounds without them, which weigh far less, are dropped.
void keepRoundsAlike(const IndexLists& labels, HoldOutPlan& plan) {
  const auto weightOf = [&](const std::vector<std::uint32_t>& round) {
    double weight = 0;
    for (const std::uint32_t row : round) weight += plan.weights[row];
    return weight;
  };
  double heaviest = 0;
  for (const auto& round : plan.rounds) heaviest = std::max(heaviest, weightOf(round));
  std::erase_if(plan.rounds, [&](const auto& round) { return weightOf(round) < heaviest / 2; });

  std::vector<float> weights(plan.weights.size());
  for (const auto& round : plan.rounds) {
    for (const std::uint32_t row : round) weights[row] = plan.weights[row];
  }
  rebalance(labels, 1, weights);
  rebalance(labels, effectiveRows(weights), weights);
  plan.weights = std::move(weights);
}

}  // namespace

HoldOutPlan planHoldOut(const Rows& rows, std::span<const float> weights, const Recipe& recipe) {
  const auto [folds, rowsToJudge] = recipe.judging();
  HoldOutPlan plan{{}, judgingWeights(rows, weights)};
  const std::vector<std::uint32_t> foldOf = stratifiedFolds(rows.labels, rows.groupOf, folds, 0);
  std::vector<std::uint8_t> stays = findIndispensable(rows, foldOf);
  std::vector<std::uint32_t> sizes(rows.size());
  std::size_t distinct = 0;
  double spare = 0;
  KeyTable answers;
  for (std::uint32_t row = 0; row < rows.size(); ++row) {
    if (stays[rows.groupOf[row]] != 0 || weights[row] == 0) continue;
    ++sizes[rows.groupOf[row]];
    distinct += rows.originalOf[row] == row ? 1 : 0;
    spare += plan.weights[row];
    answers.insert(keyOfLabels(rows.labels[row]));
  }
  if (distinct < kFewestRows || answers.size() < 2) return plan;

  // Groups are taken in a random order, until their fold has enough rows.
  std::vector<std::uint32_t> groups(rows.size());
  std::iota(groups.begin(), groups.end(), 0);
  Random().shuffle(groups);
  std::vector<std::size_t> taken(folds);
  for (const std::uint32_t group : groups) {
    std::size_t& count = taken.at(foldOf[group]);
    if (count >= kMostRowsToJudge) stays[group] = 1;
    count += sizes[group];
  }

  plan.rounds.resize(folds);
  for (std::uint32_t row = 0; row < rows.size(); ++row) {
    if (stays[rows.groupOf[row]] == 0 && weights[row] > 0) plan.rounds[foldOf[row]].push_back(row);
  }
  std::erase_if(plan.rounds, [](const auto& round) { return round.empty(); });
  if (recipe.balancesRows()) keepRoundsAlike(rows.labels, plan);
  const double wanted = std::max(std::round(rowsToJudge * folds / spare), 1.0);
  if (wanted < static_cast<double>(plan.rounds.size())) {
    plan.rounds.resize(static_cast<std::size_t>(wanted));
  }
  return plan;
}

}  // namespace textlogit
