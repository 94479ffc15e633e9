#include "model/evaluation.hpp"

#include <algorithm>
#include <limits>

#include "common/ordering.hpp"
#include "common/steps.hpp"
#include "learn/loss.hpp"
#include "model/selection.hpp"

namespace textlogit {
namespace {

constexpr double kEpsilon = std::numeric_limits<double>::epsilon();
constexpr std::size_t kCalibrationBins = 10;
constexpr std::size_t kThresholds = 20;

bool contains(std::span<const std::uint32_t> labels, std::uint32_t label) {
  return std::find(labels.begin(), labels.end(), label) != labels.end();
}

}  // namespace

void Evaluation::judge(Model& model, Input input, std::uint32_t row) {
  const std::span<const std::uint32_t> labels = sample.labels()[row];
  isMultiLabel_ = model.parameters().isMultiLabel;
  probabilities_.resize(model.parameters().labels.size());
  const std::uint32_t best = model.predict(input, probabilities_).best;
  Outcome outcome{row, 0, probabilities_[best], contains(labels, best)};
  if (isMultiLabel_) {
    addMultiLabel(labels, model.parameters().threshold, outcome);
  } else {
    if (labels.front() < probabilities_.size()) {
      outcome.givenProbability = probabilities_[labels.front()];
      loss_ += crossEntropy(1, outcome.givenProbability, kEpsilon);
      ++rowsInLoss_;
    }
    predicted.items.push_back(best);
  }
  predicted.endList();
  outcomes.push_back(outcome);
}

void Evaluation::addMultiLabel(std::span<const std::uint32_t> labels, double threshold,
                               Outcome& outcome) {
  std::vector<std::uint32_t> chosen;
  chooseLabels(probabilities_, threshold, chosen);
  predicted.items.insert(predicted.items.end(), chosen.begin(), chosen.end());

  outcome.givenProbability = 1;
  for (std::uint32_t label = 0; label < probabilities_.size(); ++label) {
    const double probability =
        contains(labels, label) ? probabilities_[label] : 1 - probabilities_[label];
    outcome.givenProbability = std::min(outcome.givenProbability, probability);
    loss_ += crossEntropy(1, probability, kEpsilon) / static_cast<double>(probabilities_.size());
  }
  ++rowsInLoss_;
  for (const std::uint32_t label : labels) {
    if (label >= probabilities_.size()) outcome.givenProbability = 0;
  }
}

Report Evaluation::report() const {
  Report report;
  countLabels(report);
  measureConfidence(report);
  report.logLoss = loss_ * shareOf(1, rowsInLoss_);
  report.accuracy = shareOf(outcomes.size() - report.mistakes.size(), outcomes.size());
  report.census = sample.census();
  boundAccuracy(report);

  std::vector<std::uint32_t> sorted;
  const auto keyOfMistake = [&](std::size_t i) {
    return sortKey(outcomes[report.mistakes[i]].givenProbability);
  };
  for (const std::uint32_t i : orderBy(report.mistakes.size(), keyOfMistake)) {
    sorted.push_back(report.mistakes[i]);
  }
  report.mistakes = std::move(sorted);
  return report;
}

void Evaluation::countLabels(Report& report) const {
  const std::vector<std::uint32_t> supports = countItems(sample.labels(), probabilities_.size());
  const std::size_t labels = supports.size();
  report.perLabel.resize(labels);
  if (!isMultiLabel_) report.confusion.resize(labels * labels);
  for (std::uint32_t i = 0; i < outcomes.size(); ++i) {
    std::size_t hits = 0;
    for (const std::uint32_t label : predicted[i]) {
      ++report.perLabel[label].predicted;
      if (!contains(givenAt(i), label)) continue;
      ++report.perLabel[label].hits;
      ++hits;
    }
    if (hits != givenAt(i).size() || hits != predicted[i].size()) report.mistakes.push_back(i);
    if (!isMultiLabel_) ++report.confusion[givenAt(i).front() * labels + predicted[i].front()];
  }

  std::size_t allHits = 0;
  std::size_t averaged = 0;
  for (std::size_t label = 0; label < labels; ++label) {
    Report::LabelFigures& figures = report.perLabel[label];
    figures.support = supports[label];
    figures.precision = shareOf(figures.hits, figures.predicted);
    figures.recall = shareOf(figures.hits, figures.support);
    figures.f1 = 2 * shareOf(figures.hits, figures.support + figures.predicted);
    report.macroF1 += figures.f1;
    allHits += figures.hits;
    if (isMultiLabel_) {
      const std::uint32_t misses = figures.support - figures.hits;
      const auto rest = static_cast<std::uint32_t>(outcomes.size() - figures.predicted - misses);
      report.confusion.insert(report.confusion.end(),
                              {rest, figures.predicted - figures.hits, misses, figures.hits});
    }
    if (isMultiLabel_ || figures.support + figures.predicted > 0) ++averaged;
  }
  report.macroF1 /= static_cast<double>(averaged);
  report.microF1 = 2 * shareOf(allHits, sample.labels().items.size() + predicted.items.size());
}

void Evaluation::measureConfidence(Report& report) const {
  std::array<double, kCalibrationBins> excess{};
  std::array<std::size_t, kThresholds> answered{};
  std::array<std::size_t, kThresholds> right{};
  for (const Outcome& outcome : outcomes) {
    const double p = outcome.bestProbability;
    excess.at(std::min(static_cast<std::size_t>(p * kCalibrationBins), kCalibrationBins - 1)) +=
        p - (outcome.isBestGiven ? 1 : 0);
    for (std::size_t i = 0; i < kThresholds && p >= shareOf(i, kThresholds); ++i) {
      ++answered.at(i);
      right.at(i) += outcome.isBestGiven ? 1 : 0;
    }
  }
  for (const double bin : excess) {
    report.calibrationError += std::abs(bin) / static_cast<double>(outcomes.size());
  }
  for (std::size_t i = 0; i < kThresholds; ++i) {
    report.thresholds.push_back({shareOf(i, kThresholds), shareOf(answered.at(i), outcomes.size()),
                                 shareOf(right.at(i), answered.at(i))});
  }
  report.precisionAtOne = report.thresholds.front().accuracy;
}

// Wilson's score interval. Copies and groups are right or wrong together, so it takes the number of
// independent rows that would vary as much (Kish, 1965).
void Evaluation::boundAccuracy(Report& report) const {
  constexpr double kZ = 1.959963984540054;
  const double p = report.accuracy;
  const std::vector<std::uint32_t>& groupOf = sample.groupOf();
  std::vector<double> sizes(groupOf.size());
  std::vector<double> misses(groupOf.size());
  for (const std::uint32_t group : groupOf) sizes[group] += 1;
  for (const std::uint32_t i : report.mistakes) misses[groupOf[outcomes[i].row]] += 1;
  double variance = 0;
  double squares = 0;
  for (std::size_t group = 0; group < sizes.size(); ++group) {
    const double excess = misses[group] - (1 - p) * sizes[group];
    variance += excess * excess;
    squares += sizes[group] * sizes[group];
  }
  const auto rows = static_cast<double>(outcomes.size());
  const double n =
      rows * rows / (variance > 1e-9 ? std::max(variance / (p * (1 - p)), rows) : squares);
  const double middle = (n * p + kZ * kZ / 2) / (n + kZ * kZ);
  const double half = kZ * std::sqrt(n * p * (1 - p) + kZ * kZ / 4) / (n + kZ * kZ);
  report.accuracyInterval = {std::clamp(middle - half, 0.0, p), std::clamp(middle + half, p, 1.0)};
}

}  // namespace textlogit
