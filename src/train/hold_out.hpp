#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "train/recipe.hpp"
#include "train/rows.hpp"

namespace textlogit {

/// Which rows tuning sets aside, to judge fits by.
struct HoldOutPlan {
  /// The rows of each round, in whole groups. There are none if too few can be spared, or if
  /// those all have the same labels.
  std::vector<std::vector<std::uint32_t>> rounds;
  /// How much each row says as a judge: together, as much as their effective number. Copies share
  /// one row's say.
  std::vector<float> weights;
};

/// `weights` are those of the fit, and may give each row's one label the same total. The last rows
/// of a label are never set aside.
HoldOutPlan planHoldOut(const Rows& rows, std::span<const float> weights, const Recipe& recipe);

}  // namespace textlogit
