#include "train/vectors/trust.hpp"

#include <algorithm>
#include <cmath>

namespace textlogit {
namespace {

/// With fewer rows the vectors nearly always help, and a choice would be mostly noise.
constexpr std::size_t kRowsToDoubt = 500;
/// What doubted vectors are multiplied by. Where n-grams say it all, less would do no better.
constexpr float kDoubt = 0.35F;
/// An untuned fit spreads its doubt over all labels, and so is the shyer the more there are. Its
/// logits grow by this much each time that they multiply by e, from three on.
constexpr double kSharpening = 0.5;

}  // namespace

void addTrusts(const Recipe& recipe, const FeatureMatrix& matrix, const Rows& rows,
               const Header& model, Choices& choices) {
  if (!recipe.isTuned()) return;
  if (model.link() == Link::kSoftmax) {
    choices.untunedSharpness = 1 + kSharpening * std::log(static_cast<double>(model.outputs()) / 3);
  }
  if (rows.size() < kRowsToDoubt) return;
  Prior doubting = choices.priors.front();
  doubting.scales.assign(matrix.columns().firstAxis, 1);
  doubting.scales.resize(matrix.columns().firstNgram, kDoubt);
  choices.priors.push_back(doubting);
}

}  // namespace textlogit
