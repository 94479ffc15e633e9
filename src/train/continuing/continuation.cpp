#include "train/continuing/continuation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "features/copies.hpp"
#include "learn/loss.hpp"
#include "train/continuing/corrections.hpp"
#include "train/continuing/relevance.hpp"
#include "train/continuing/selection.hpp"
#include "train/weighting.hpp"

namespace textlogit {
namespace {

// The constants were chosen on development splits, by how near continuing comes to retraining.

/// How far the base is believed. With enough rows, tuning may find that they are of another domain.
struct Belief {
  /// What its rows count for.
  double share;
  /// What its logits are multiplied by.
  float trust;
  /// How much lower the held-out loss must be.
  double cost;
};
constexpr std::array<Belief, 3> kBeliefs{{{1, 1, 0}, {0.02, 1, 2}, {0.003, 0.3F, 4}}};

/// The range of the base's C that is taken over. One that was tuned on few rows can be far off.
constexpr float kLeastInverseStrength = 16;
constexpr float kMostInverseStrength = 200;
/// Common features each move as if alone, so together they shift all texts too far. This share of
/// that shift is taken back. More keeps old texts steadier, and learns a new mix of labels slower.
constexpr double kSteadiness = 0.85;
/// The old rows were seldom in doubt about a label that they lacked, so beside one they count for
/// less. Less still finds more of its texts, and moves the old labels more.
constexpr double kShareForNewLabels = 0.2;
/// On old rows, a new label's mean logit stays this far below the old labels' usual best. Less
/// finds more of its texts, and takes more of theirs.
constexpr double kLeadOfOldLabels = 1;

}  // namespace

FeatureSettings Continuation::settings() const {
  FeatureSettings settings = base_.parameters().settings;
  // Class counts stay as they are, and new words are learnt by their own counts.
  if (settings.classCounts) {
    settings.classCounts = false;
    settings.wordNgrams = {1, 1};
    settings.rawCounts = true;
  }
  return settings;
}

void Continuation::addRow(std::string_view text) { appendLogits(base_.logits({text}), logits_); }

std::vector<std::uint32_t> Continuation::keptLabels(const IndexLists& labels,
                                                    std::size_t count) const {
  const std::size_t old = base_.parameters().labels.size();
  KeyTable answers;
  for (std::size_t row = 0; row < labels.size(); ++row) {
    if (!labels[row].empty()) answers.insert(keyOfLabels(labels[row]));
  }
  const bool keepsOld =
      answers.size() < 2 || *std::min_element(labels.items.begin(), labels.items.end()) < old;
  const std::vector<std::uint32_t> counts = countItems(labels, count);
  std::vector<std::uint32_t> kept;
  for (std::uint32_t label = 0; label < count; ++label) {
    if (label < old ? keepsOld : counts[label] > 0) kept.push_back(label);
  }
  return kept;
}

void Continuation::inherit(Header& model) {
  const Header& base = base_.parameters();
  keepsLabels_ = model.labels.front() == base.labels.front();
  model.featureTransforms = base.featureTransforms;
  if (keepsLabels_) {
    model.threshold = base.threshold;
    model.bend = base.bend;
  }
  if (model.metadata.empty()) model.metadata = base.metadata;
}

std::size_t Continuation::addValues(SparseRows& values, const Header& model) {
  const Header& base = base_.parameters();
  const auto rows = static_cast<Eigen::Index>(values.size());
  Eigen::Map<Eigen::MatrixXf> logits(logits_.data(), base.outputs(), rows);
  means_.setZero(base.outputs());
  swayOfFeatures_.resize(values.size());
  for (Eigen::Index row = 0; row < rows; ++row) {
    for (Eigen::Index k = 0; k < base.outputs(); ++k) {
      double logit = logits(k, row);
      for (const auto [index, value] : values[row]) {
        if (index < base.featureNames.size()) logit += value * base.valueWeights(k, index);
      }
      const auto whole = static_cast<float>(std::clamp(logit, -1e30, 1e30));
      swayOfFeatures_[row] = std::max(swayOfFeatures_[row], std::abs(whole - logits(k, row)));
      logits(k, row) = whole;
      means_[k] += logits(k, row) / static_cast<double>(rows);
    }
  }
  if (keepsLabels_) return 0;

  SparseRows widened;
  for (Eigen::Index row = 0; row < rows; ++row) {
    for (const Entry entry : values[row]) widened.items.push_back(entry);
    for (Eigen::Index k = 0; k < base.outputs(); ++k) {
      widened.items.push_back({static_cast<std::uint32_t>(model.featureNames.size() + k),
                               static_cast<float>(logits(k, row) - means_[k])});
    }
    widened.endList();
  }
  values = std::move(widened);
  return base.outputs();
}

OutputMap Continuation::mapOfKeptLabels(const Header& model, const Targets& targets) const {
  const Header& base = base_.parameters();
  OutputMap map{{}, Eigen::VectorXd::Zero(model.outputs())};
  for (Eigen::Index k = 0; k < base.outputs(); ++k) {
    if (base.isBinary() && !model.isBinary()) {
      map.factors.items = {{0, -0.5F}, {1, 0.5F}};
    } else {
      map.factors.items.push_back({static_cast<std::uint32_t>(k), 1});
    }
    // Only the differences of a softmax's logits mean anything, so a new one starts at their mean.
    for (std::uint32_t added = base.outputs();
         base.link() == Link::kSoftmax && added < model.labels.size(); ++added) {
      map.factors.items.push_back({added, 1 / static_cast<float>(base.outputs())});
    }
    map.factors.endList();
  }

  // A new label starts as rare as it is among all rows, old and new, but within reach of a few.
  const auto rows = static_cast<double>(targets.weights.size());
  const std::vector<double> shares = outputShares(targets, targets.weights);
  const double rivals = model.isMultiLabel ? 1 : static_cast<double>(base.labels.size());
  for (auto k = std::ssize(base.labels); k < std::ssize(model.labels); ++k) {
    const double odds = rivals * shares[k] * rows / OldRows::countOf(base);
    map.shift[k] = std::clamp(std::log(odds), model.isMultiLabel ? -4.0 : -1.0, 0.0);
  }
  return map;
}

// The weights of the base's logits come after those of the named features.
OutputMap Continuation::mapOfOwnLabels(const Header& model) const {
  OutputMap map{{}, Eigen::VectorXd::Zero(model.outputs())};
  for (Eigen::Index from = 0; from < means_.size(); ++from) {
    for (Eigen::Index to = 0; to < model.outputs(); ++to) {
      const auto factor =
          static_cast<float>(model.valueWeights(to, std::ssize(model.featureNames) + from));
      map.factors.items.push_back({static_cast<std::uint32_t>(to), factor});
      map.shift[to] -= factor * means_[from];
    }
    map.factors.endList();
  }
  return map;
}

// From a few rows, a fit would find a use for any logit.
void Continuation::scaleByRelevance(const FeatureMatrix& matrix, const Targets& targets,
                                    std::size_t givenRows, Choices& choices) const {
  const std::vector<float> chances = relevanceOf(logits_, means_.size(), targets.ones, givenRows);
  const std::size_t first = matrix.columns().firstLexicon - chances.size();
  for (Prior& prior : choices.priors) {
    if (prior.scales.empty()) prior.scales.assign(first + chances.size(), 1);
    for (std::size_t k = 0; k < chances.size(); ++k) prior.scales[first + k] = chances[k];
  }
}

void Continuation::prepare(const FeatureMatrix& matrix, const Header& model, std::size_t givenRows,
                           Targets& targets, Choices& choices) {
  if (!keepsLabels_) {
    if (learning_.isTuned()) scaleByRelevance(matrix, targets, givenRows, choices);
    return;
  }
  map_ = mapOfKeptLabels(model, targets);
  targets.offsets.resize(targets.outputs, std::ssize(targets.weights));
  auto logit = logits_.begin();
  for (auto offsets : targets.offsets.colwise()) {
    offsets = map_.shift.cast<float>();
    for (std::size_t k = 0; k < map_.factors.size(); ++k, ++logit) {
      for (const Entry factor : map_.factors[k]) offsets[factor.index] += factor.value * *logit;
    }
  }
  logits_ = {};
  if (learning_.isPlain()) return;

  const OldRows& oldRows = oldRows_.emplace(base_, matrix);
  const bool addsLabels = model.labels.size() > base_.parameters().labels.size();
  const Prior usual = std::exchange(choices.priors, {}).front();
  for (const auto [share, trust, cost] : kBeliefs) {
    // Smaller logits would give a multi-label model more labels.
    choices.priors.push_back(
        {usual.inverseStrengths, 0, model.isMultiLabel ? 1 : trust,
         oldRows.priorScales(share * (addsLabels ? kShareForNewLabels : 1), model.outputs()),
         cost});
  }
  if (!learning_.isTuned()) return;
  if (!model.featureNames.empty()) discountOutliers(targets);
  const Provenance& provenance = base_.parameters().provenance;
  if (learning_.l1Ratio == 0) {
    choices.untunedInverseStrength =
        std::clamp<double>(provenance.inverseStrength, kLeastInverseStrength, kMostInverseStrength);
  }
  choices.priors[0].inverseStrengths = {choices.untunedInverseStrength};
  choices.priors[0].margin = choices.untunedMargin = provenance.margin;
  if (!model.isMultiLabel) {
    record_ = provenance.record;
    recalibrate(targets, givenRows, base_.parameters(), record_);
    map_.gain = 1 / provenance.record.sharpness;
    targets.offsets *= map_.gain;
  }
  allowForSelection(targets, choices);
}

Eigen::VectorXd Continuation::steadyingShift(const Header& model, const Targets& targets,
                                             Eigen::VectorXd meanChange) const {
  const Eigen::Index old = std::min(std::ssize(base_.parameters().labels), model.outputs());
  double room = 0;
  for (const auto offsets : targets.offsets.colwise()) {
    room += offsets.head(old).maxCoeff() - offsets.head(old).mean() - kLeadOfOldLabels;
  }
  room = model.isMultiLabel ? 0 : std::max(room / static_cast<double>(targets.offsets.cols()), 0.0);
  for (Eigen::Index k = 0; k < meanChange.size(); ++k) {
    const double start = model.isMultiLabel ? 0 : map_.shift[k];
    meanChange[k] =
        k < old ? -kSteadiness * meanChange[k] : std::min(room - start - meanChange[k], 0.0);
  }
  return meanChange;
}

Steps Continuation::correct(const FeatureMatrix& matrix, const Header& model,
                            const Targets& targets, Tuning& tuning,
                            std::unique_ptr<Solver>& solver) const {
  if (!oldRows_ || !learning_.isTuned()) co_return;
  const std::vector<float> once(targets.weights.size(), 1);
  std::vector<Moments> moments;
  co_yield sumMoments(matrix.design(), once, moments);
  if (tuning.prior == 0) {
    tuning.biasShift += steadyingShift(model, targets, oldRows_->meanChange(*solver, moments));
  }
  Eigen::VectorXd shift = tuning.biasShift;
  if (model.isMultiLabel) {
    shift.array() -= model.bend.inverse(std::log(model.threshold / (1 - model.threshold)));
  }
  co_yield correctMistakes(matrix, moments, oldRows_->sumsOfSquares(), swayOfFeatures_, targets,
                           shift, solver);
  tuning.sharpness *= record_.sharpness;
  tuning.biasShift *= record_.sharpness;
}

Steps Continuation::finish(const Tuning& tuning, Parameters& model) const {
  const Belief belief = kBeliefs.at(tuning.prior);
  OutputMap map = keepsLabels_ ? map_ : mapOfOwnLabels(model);
  map.gain *= record_.sharpness * (model.isMultiLabel ? 1 : belief.trust);
  model.provenance.inverseStrength /= record_.sharpness;
  model.provenance.margin /= record_.sharpness;
  model.provenance.record = record_;
  // The base's rows say little about labels of another kind.
  const double share = keepsLabels_ ? belief.share : kBeliefs[1].share;
  co_yield addBase(base_, map, share * OldRows::countOf(base_.parameters()), model);
}

}  // namespace textlogit
