#include "train/vectors/trust.hpp"

#include <algorithm>
#include <cmath>

namespace textlogit {
namespace {

/// With fewer rows the vectors nearly always help, and a choice would be mostly noise.
constexpr std::size_t kRowsToDoubt = 500;
/// What doubted vectors are multiplied by. Less gives up more of what they still add.
constexpr double kDoubt = 0.35;
/// Longer vectors are divided by this power of their length. Past 1, they count the less the longer
/// the texts, whose own words say enough.
constexpr double kDoubtOfLength = 1.5;
/// That power grows from 0 at this many rows, whose words say little yet, until `kRowsToDoubt`.
constexpr double kRowsToDoubtLength = 80;
/// Past this many rows, the smallest C falls with their root. Sooner suits noisier labels, and
/// leaves a wider gap to the next C.
constexpr double kRowsAtUnitC = 8000;
/// An untuned fit spreads its doubt over all labels, and so is the shyer the more there are. Its
/// logits grow by this much each time that they multiply by e, from three on.
constexpr double kSharpening = 0.5;

/// The root mean square over some of the first `rows`. It is about 1 for sentences, and grows with
/// long texts.
double lengthOfVectors(const Design& design, std::size_t rows) {
  const std::size_t count = std::min(rows, kRowsToDoubt);
  double squares = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const DenseRun run = design.dense[i * (rows / count)];
    for (const float value : run.values()) squares += value * value;
  }
  return std::sqrt(squares / static_cast<double>(count));
}

void scaleAxes(const ColumnMap& columns, double scale, Prior& prior) {
  prior.scales.assign(columns.firstAxis, 1);
  prior.scales.resize(columns.firstNgram, static_cast<float>(scale));
}

}  // namespace

bool blendsBesideVectors(const Rows& rows, const Header& model, bool hasFallback) {
  constexpr std::size_t kRowsOfEachLabel = 15;
  return !hasFallback && rows.size() >= kRowsOfEachLabel * model.labels.size();
}

void addTrusts(const Recipe& recipe, const FeatureMatrix& matrix, const Rows& rows,
               const Header& model, Choices& choices) {
  if (!recipe.isTuned()) return;
  if (model.link() == Link::kSoftmax) {
    choices.untunedSharpness = 1 + kSharpening * std::log(static_cast<double>(model.outputs()) / 3);
  }
  const auto count = static_cast<double>(rows.size());
  if (count <= kRowsToDoubtLength) return;
  const double growth =
      std::log(count / kRowsToDoubtLength) / std::log(kRowsToDoubt / kRowsToDoubtLength);
  const double length = std::max(lengthOfVectors(matrix.design(), rows.size()), 1.0);
  const double trusted = std::pow(static_cast<float>(length),
                                  static_cast<float>(-kDoubtOfLength * std::min(growth, 1.0)));
  scaleAxes(matrix.columns(), trusted, choices.priors.front());
  if (rows.size() < kRowsToDoubt) return;

  choices.priors.push_back(choices.priors.front());
  Prior& trusting = choices.priors.front();
  Prior& doubting = choices.priors.back();
  scaleAxes(matrix.columns(), kDoubt * trusted, doubting);
  if (!recipe.blends() || recipe.hasManyClasses()) return;

  // Noisy labels want a small C, and lean on the vectors. Clean ones want a large C, at which whole
  // vectors would overfit. Rough fits of the two are too unlike to be compared.
  trusting.inverseStrengths = {1 / std::sqrt(std::max(count / kRowsAtUnitC, 1.0)), 4};
  doubting.inverseStrengths = {10, 48};
  choices.isOnePath = true;
  choices.precision = Precision::kUsual;
}

}  // namespace textlogit
