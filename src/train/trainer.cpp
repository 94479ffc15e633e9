#include "train/trainer.hpp"

#include <algorithm>

#include "format/packing.hpp"
#include "train/anchors.hpp"
#include "train/base_model.hpp"
#include "train/collector.hpp"
#include "train/tuning.hpp"

namespace textlogit {
namespace {

/// Where each phase starts, as a share of the whole job.
constexpr double kTuningStart = 0.1;
constexpr double kFittingStart = 0.6;
constexpr double kPackingStart = 0.9;

FeatureSettings featureSettingsFor(const TrainingSettings& settings, const Model* base) {
  if (base != nullptr) return continuedSettings(base->parameters());
  FeatureSettings features = settings.features;
  features.rawCounts = settings.learning.naiveBayesAlpha.has_value();
  // A word that opens a scope cannot be a stop word.
  std::erase_if(features.text.stopWords, [&](const std::string& word) {
    const auto isIn = [&](const auto& list) {
      return std::find(list.begin(), list.end(), word) != list.end();
    };
    return isIn(features.negators) || isIn(features.contrastWords);
  });
  return features;
}

/// Gives each label the same total weight, and keeps the sum, as scikit-learn does. A row with
/// several labels takes the mean of their factors, and rows with none are a class of their own.
void balance(const IndexLists& labels, std::size_t labelCount, std::span<double> weights) {
  const auto unlabelled = static_cast<std::uint32_t>(labelCount);
  const auto classesOf = [&](std::size_t row) {
    return labels[row].empty() ? std::span(&unlabelled, 1) : labels[row];
  };
  std::vector<double> totals(labelCount + 1);
  double total = 0;
  for (std::size_t row = 0; row < labels.size(); ++row) {
    for (const std::uint32_t label : classesOf(row)) totals[label] += weights[row];
    total += weights[row] * static_cast<double>(classesOf(row).size());
  }
  const auto classes = static_cast<double>(
      std::count_if(totals.begin(), totals.end(), [](double t) { return t > 0; }));
  for (std::size_t row = 0; row < labels.size(); ++row) {
    if (weights[row] == 0) continue;
    double factors = 0;
    for (const std::uint32_t label : classesOf(row)) factors += total / (classes * totals[label]);
    weights[row] *= factors / static_cast<double>(classesOf(row).size());
  }
}

}  // namespace

Trainer::Trainer(const TrainingSettings& settings, Model* base)
    : learning_(settings.learning),
      base_(base),
      corpus_(std::make_unique<Corpus>(featureSettingsFor(settings, base))) {
  if (base != nullptr) {
    corpus_->vocabulary.words = base->parameters().words.names;
    corpus_->index.words = base->index().words;
    lexiconNames_ = base->parameters().lexiconNames;
    return;
  }
  std::vector<std::string> names =
      lexiconFeatureNames(settings.lexicons, corpus_->reader.possibleScopes());
  corpus_->useLexicons(tallyLexicons(settings.lexicons, settings.foldsLexicons, corpus_->settings,
                                     corpus_->vocabulary.words, corpus_->index.words),
                       names.size(), settings.foldsLexicons);
  if (!settings.foldsLexicons) lexiconNames_ = std::move(names);
}

void Trainer::add(Input input, std::span<const std::uint32_t> labels, double weight) {
  corpus_->add(input.text, input.values);
  labels_.add(labels);
  weights_.push_back(weight);
  if (base_ == nullptr) return;
  for (const double logit : base_->logits(input)) baseLogits_.push_back(static_cast<float>(logit));
}

bool Trainer::needsAnchors() const {
  if (base_ == nullptr || learning_.descent) return false;
  for (std::size_t row = 1; row < labels_.size(); ++row) {
    if (!std::equal(labels_[row].begin(), labels_[row].end(), labels_[0].begin(),
                    labels_[0].end())) {
      return false;
    }
  }
  return true;
}

void Trainer::addAnchors() {
  for (const Anchor& anchor :
       drawAnchors(*base_, std::clamp<std::size_t>(20 * labels_.size(), 300, 5000))) {
    add({anchor.text}, anchor.labels);
  }
}

Targets Trainer::makeTargets(const Header& model, bool isTuned) const {
  Targets targets;
  targets.link = model.link();
  targets.outputs = model.outputs();
  for (std::size_t row = 0; row < labels_.size(); ++row) {
    for (const std::uint32_t label : labels_[row]) {
      if (!model.isBinary() || label == 1) {
        targets.ones.items.push_back(LabelOutput(model, label).output);
      }
    }
    targets.ones.endList();
  }

  std::vector<double> weights = weights_;
  if (learning_.balancesClasses) balance(labels_, model.labels.size(), weights);
  // The candidates for C suit weights that are 1 on average.
  double total = 0;
  double counted = 0;
  for (const double weight : weights) {
    total += weight;
    counted += weight > 0 ? 1 : 0;
  }
  for (const double weight : weights) {
    targets.weights.push_back(static_cast<float>(isTuned ? weight * counted / total : weight));
  }

  if (base_ != nullptr) {
    const OutputMap map(base_->parameters(), model);
    targets.offsets.resize(targets.outputs, static_cast<Eigen::Index>(labels_.size()));
    auto logit = baseLogits_.begin();
    Eigen::VectorXd offsets;
    for (auto column : targets.offsets.colwise()) {
      offsets.setZero(targets.outputs);
      for (Eigen::Index k = 0; k < base_->parameters().outputs(); ++k) {
        map.add(k, *logit++, offsets);
      }
      map.addHandicap(1, offsets);
      column = offsets.cast<float>();
    }
  }
  return targets;
}

Steps Trainer::train(Naming naming) {
  for (std::uint32_t& label : labels_.items) label = naming.placeOfLabel[label];
  Parameters model;
  model.settings = corpus_->settings;
  model.metadata = std::move(naming.metadata);
  if (base_ != nullptr && model.metadata.empty()) model.metadata = base_->parameters().metadata;
  model.labels = std::move(naming.labels);
  model.isMultiLabel = naming.isMultiLabel;
  model.featureNames = std::move(naming.featureNames);
  model.isVector = naming.isVector;
  model.lexiconNames = lexiconNames_;
  if (corpus_->settings.classCounts) model.classCountSums = model.labels.size();
  if (base_ != nullptr) model.classCountSums = base_->parameters().classCountSums;

  for (Steps steps = fit(model); steps.next();) co_yield steps->within(0, 1);
  corpus_.reset();
  co_yield pack(model, file_);
}

Steps Trainer::fit(Parameters& model) {
  const bool isAnchored = needsAnchors();
  if (isAnchored) addAnchors();
  const Recipe recipe(learning_, *corpus_, model, labels_,
                      base_ != nullptr ? base_->parameters().labels.size() : 0);
  MatrixPlan plan{.namedFeatures = model.featureNames.size(),
                  .labels = model.labels.size(),
                  .isMultiLabel = model.isMultiLabel,
                  .isVector = model.isVector,
                  .familiar = base_ != nullptr ? &base_->index() : nullptr};
  recipe.shape(plan);
  FeatureMatrix matrix(*corpus_, plan);
  for (Steps steps = matrix.layOut(); steps.next();) co_yield Step{};
  Targets targets = makeTargets(model, recipe.isTuned());

  Tuning tuning;
  tuning.inverseStrength = recipe.untunedStrength();
  if (base_ != nullptr) tuning.threshold = base_->parameters().threshold;
  if (recipe.isTuned() && !isAnchored) {
    phase_ = Phase::kTuning;
    for (Steps steps = tune(recipe, matrix, labels_, targets, tuning); steps.next();) {
      co_yield steps->within(kTuningStart, kFittingStart);
    }
  }

  phase_ = Phase::kFitting;
  const double start = recipe.isTuned() ? kFittingStart : kTuningStart;
  for (Steps steps = matrix.fill(labels_, targets.weights); steps.next();) co_yield Step{start};
  targets.margin = tuning.margin;
  targets.offsets *= static_cast<float>(tuning.trust);
  const std::unique_ptr<Solver> solver =
      recipe.makeSolver(matrix.design(), targets, std::exchange(tuning.warmStart, {}));
  for (Steps steps = solver->solve(recipe.penaltyAt(tuning.inverseStrength), recipe.precision());
       steps.next();) {
    co_yield steps->within(start, kPackingStart);
  }

  phase_ = Phase::kPacking;
  model.threshold = tuning.threshold;
  const Fit result{*corpus_, matrix, *solver, tuning, base_};
  for (Steps steps = collect(result, model); steps.next();) co_yield Step{kPackingStart};
}

}  // namespace textlogit
