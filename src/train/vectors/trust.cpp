#include "train/vectors/trust.hpp"

#include <algorithm>
#include <cmath>

namespace textlogit {
namespace {

/// With fewer rows the vectors nearly always help, and a choice would be mostly noise.
constexpr std::size_t kRowsToDoubt = 500;
/// The length of doubted vectors, beside n-grams of 1. Less gives up more of what they still add.
constexpr double kDoubt = 0.3;
/// Longer vectors are divided by this power of their length. Past 1, they count the less the longer
/// the texts, whose own words say enough.
constexpr double kDoubtOfLength = 1.5;
/// An untuned fit spreads its doubt over all labels, and so is the shyer the more there are. Its
/// logits grow by this much each time that they multiply by e, from three on.
constexpr double kSharpening = 0.5;

/// The root mean square over some of the rows. It is about 1 for sentences, and grows with long
/// texts.
double lengthOfVectors(const FeatureMatrix& matrix) {
  const Design& design = matrix.design();
  double squares = 0;
  for (std::size_t i = 0; i < kRowsToDoubt; ++i) {
    for (const float value : design.dense[i * (design.rows() / kRowsToDoubt)].values())
      squares += value * value;
  }
  return std::sqrt(squares / kRowsToDoubt);
}

}  // namespace

bool blendsBesideVectors(const Rows& rows, const Header& model, bool hasFallback) {
  constexpr std::size_t kRowsOfEachLabel = 50;
  return !hasFallback && rows.size() >= kRowsOfEachLabel * model.labels.size();
}

void addTrusts(const Recipe& recipe, const FeatureMatrix& matrix, const Rows& rows,
               const Header& model, Choices& choices) {
  if (!recipe.isTuned()) return;
  if (model.link() == Link::kSoftmax) {
    choices.untunedSharpness = 1 + kSharpening * std::log(static_cast<double>(model.outputs()) / 3);
  }
  if (rows.size() < kRowsToDoubt) return;
  Prior doubting = choices.priors.front();
  doubting.scales.assign(matrix.columns().firstAxis, 1);
  doubting.scales.resize(
      matrix.columns().firstNgram,
      static_cast<float>(kDoubt /
                         std::pow(std::max(lengthOfVectors(matrix), 1.0), kDoubtOfLength)));
  choices.priors.push_back(doubting);
}

}  // namespace textlogit
