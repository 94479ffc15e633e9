#pragma once

#include <span>
#include <vector>

#include "learn/targets.hpp"
#include "model/parameters.hpp"
#include "train/recipe.hpp"
#include "train/rows.hpp"

namespace textlogit {

/// What each row is to teach the outputs of `model`, and how much it counts.
Targets makeTargets(const Rows& rows, const Header& model, const Recipe& recipe);

/// Scales the weights of rows with one label each, so that the labels share `total` equally.
void rebalance(const IndexLists& labels, double total, std::span<float> weights);

/// For each output, the share of the rows in which it is 1, smoothed by half a row either way.
/// Rows past the last of `weights`, such as made-up ones, do not count.
std::vector<double> outputShares(const Targets& targets, std::span<const float> weights);

/// (Σ w)² / Σ w²: how many rows of equal weight would say as much (Kish, 1965).
double effectiveRows(std::span<const float> weights);

}  // namespace textlogit
