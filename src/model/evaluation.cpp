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

void Evaluation::add(Model& model, Input input, std::span<const std::uint32_t> labels,
                     std::uint32_t row) {
  isMultiLabel_ = model.parameters().isMultiLabel;
  probabilities_.resize(model.parameters().labels.size());
  const std::uint32_t best = model.predict(input, probabilities_).best;
  Outcome outcome{row, 0, probabilities_[best], contains(labels, best)};
  if (isMultiLabel_) {
    addMultiLabel(labels, model.parameters().threshold, outcome);
  } else {
    if (labels.front() < probabilities_.size()) {
      outcome.givenProbability = probabilities_[labels.front()];
    }
    loss_ += crossEntropy(1, outcome.givenProbability, kEpsilon);
    predicted.items.push_back(best);
  }
  predicted.endList();
  given.add(labels);
  outcomes.push_back(outcome);
}

void Evaluation::addMultiLabel(std::span<const std::uint32_t> labels, double threshold,
                               Outcome& outcome) {
  std::vector<std::uint32_t> chosen;
  chooseLabels(probabilities_, threshold, chosen);
  predicted.items.insert(predicted.items.end(), chosen.begin(), chosen.end());

  outcome.givenProbability = 1;
  const auto addAnswer = [&](double probability) {
    outcome.givenProbability = std::min(outcome.givenProbability, probability);
    loss_ += crossEntropy(1, probability, kEpsilon) / static_cast<double>(probabilities_.size());
  };
  for (std::uint32_t label = 0; label < probabilities_.size(); ++label) {
    addAnswer(contains(labels, label) ? probabilities_[label] : 1 - probabilities_[label]);
  }
  for (const std::uint32_t label : labels) {
    if (label >= probabilities_.size()) addAnswer(0);
  }
}

Report Evaluation::report() const {
  Report report;
  countLabels(report);
  measureConfidence(report);
  report.logLoss = loss_ / static_cast<double>(outcomes.size());
  report.accuracy = shareOf(outcomes.size() - report.mistakes.size(), outcomes.size());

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
  const std::vector<std::uint32_t> supports = countItems(given, probabilities_.size());
  const std::size_t labels = supports.size();
  report.perLabel.resize(labels);
  if (!isMultiLabel_) report.confusion.resize(labels * labels);
  for (std::uint32_t i = 0; i < outcomes.size(); ++i) {
    std::size_t hits = 0;
    for (const std::uint32_t label : predicted[i]) {
      ++report.perLabel[label].predicted;
      if (!contains(given[i], label)) continue;
      ++report.perLabel[label].hits;
      ++hits;
    }
    if (hits != given[i].size() || hits != predicted[i].size()) report.mistakes.push_back(i);
    if (!isMultiLabel_) ++report.confusion[given[i].front() * labels + predicted[i].front()];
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
  report.microF1 = 2 * shareOf(allHits, given.items.size() + predicted.items.size());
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

}  // namespace textlogit
