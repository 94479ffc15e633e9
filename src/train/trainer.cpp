#include "train/trainer.hpp"

#include <algorithm>
#include <numeric>

#include "features/copies.hpp"
#include "format/packing.hpp"
#include "learn/loss.hpp"
#include "train/blend.hpp"
#include "train/collector.hpp"
#include "train/named_features.hpp"
#include "train/tuning.hpp"
#include "train/vectors/denials.hpp"
#include "train/vectors/name_rows.hpp"
#include "train/vectors/trust.hpp"
#include "train/weighting.hpp"

namespace textlogit {
namespace {

/// Where each phase starts, as a share of the whole job.
constexpr double kTuningStart = 0.1;
constexpr double kFittingStart = 0.6;
constexpr double kPackingStart = 0.9;

FeatureSettings featureSettingsFor(const TrainingSettings& settings) {
  FeatureSettings features = settings.features;
  features.rawCounts = settings.learning.naiveBayesAlpha.has_value();
  // A word that opens a scope cannot be a stop word.
  std::erase_if(features.text.stopWords, [&](const std::string& word) {
    const auto isIn = [&](const auto& list) {
      return std::find(list.begin(), list.end(), word) != list.end();
    };
    return isIn(features.negators) || isIn(features.contrastWords) || isIn(features.postNegators) ||
           isIn(features.wishes);
  });
  return features;
}

/// No label is given without evidence, unless it is then likelier than not.
double thresholdFrom(double cutoff, const Header& model) {
  constexpr double kLeastEvidence = 0.05;
  for (const double bias : model.bias) {
    const double logit = model.bend(bias);
    if (logit < 0) cutoff = std::max(cutoff, std::min(logit + kLeastEvidence, 0.0));
  }
  return sigmoid(cutoff);
}

}  // namespace

Trainer::Trainer(const TrainingSettings& settings, Model* base, WordVectors* vectors)
    : learning_(settings.learning) {
  if (base != nullptr) continuation_ = std::make_unique<Continuation>(*base, learning_);
  corpus_ = std::make_unique<Corpus>(base != nullptr ? continuation_->settings()
                                                     : featureSettingsFor(settings));
  if (vectors != nullptr) vectors_ = std::make_unique<RowVectors>(*vectors, corpus_->settings);
  if (base != nullptr) return;
  std::vector<std::string> names =
      lexiconFeatureNames(settings.lexicons, corpus_->reader.possibleScopes());
  corpus_->useLexicons(tallyLexicons(settings.lexicons, settings.foldsLexicons, corpus_->settings,
                                     corpus_->vocabulary.words, corpus_->index.words),
                       names.size(), settings.foldsLexicons);
  if (!settings.foldsLexicons) lexiconNames_ = std::move(names);
}

void Trainer::add(Input input, std::span<const std::uint32_t> labels, double weight,
                  std::uint32_t group) {
  if (weight == 0) return;
  read(input);
  rows_.labels.add(labels);
  rows_.weights.push_back(weight);
  groups_.push_back(group);
}

void Trainer::read(Input input) {
  corpus_->add(input.text, input.values);
  if (vectors_) vectors_->addRow(corpus_->reader);
  if (continuation_) continuation_->addRow(input.text);
}

std::vector<std::uint32_t> Trainer::keptLabels(std::size_t count,
                                               std::optional<std::uint32_t> fallback) const {
  std::vector<std::uint32_t> kept(count);
  std::iota(kept.begin(), kept.end(), 0);
  if (continuation_) kept = continuation_->keptLabels(rows_.labels, count);
  if (fallback && !std::binary_search(kept.begin(), kept.end(), *fallback)) {
    kept.insert(std::lower_bound(kept.begin(), kept.end(), *fallback), *fallback);
  }
  return kept;
}

// A label's name is a row too, unless a base has learnt that label, or the rows have no text.
void Trainer::makeUpRows(const Header& model, std::optional<std::uint32_t> fallback) {
  const std::size_t learnt = continuation_ ? continuation_->learntLabels() : 0;
  if (!corpus_->words.items.empty()) addNameRows(model.labels, learnt, fallback, madeUp_);
  markDenials(madeUp_);
  if (fallback) addOffTopicRows(*vectors_, model.labels.size(), *fallback, madeUp_);
}

Steps Trainer::train(Naming naming) {
  for (std::uint32_t& label : rows_.labels.items) label = naming.placeOfLabel[label];
  Parameters model;
  model.settings = corpus_->settings;
  model.metadata = std::move(naming.metadata);
  model.labels = std::move(naming.labels);
  model.isMultiLabel = naming.isMultiLabel;
  model.featureNames = std::move(naming.featureNames);
  model.isVector = naming.isVector;
  model.lexiconNames = lexiconNames_;
  if (corpus_->settings.classCounts) model.classCountSums = model.labels.size();
  if (continuation_) continuation_->inherit(model);

  co_yield findGroups();
  if (vectors_) makeUpRows(model, naming.fallback);
  for (Steps steps = fit(model, naming.fallback); steps.next();) co_yield steps->within(0, 1);
  co_yield pack(model, file_);
}

Steps Trainer::findGroups() {
  RowSets sets(rows_.size());
  if (learning_.isTuned()) {
    co_yield findCopies(*corpus_, sets);
  }
  rows_.originalOf = sets.firsts();
  rows_.groupOf = joinGroups(sets, std::exchange(groups_, {}));
}

SparseRows Trainer::transformValues(Header& model) {
  ValueHandling handling = learning_.isPlain() ? ValueHandling::kRaw : ValueHandling::kCentred;
  if (learning_.isTuned()) handling = ValueHandling::kRobust;
  fitTransforms(corpus_->named, handling, continuation_ && continuation_->keepsLabels(), model);
  return transformRows(corpus_->named, model);
}

Steps Trainer::fit(Parameters& model, std::optional<std::uint32_t> fallback) {
  const bool hasOffsets = continuation_ && continuation_->keepsLabels();
  SparseRows values = transformValues(model);
  const Categories categories(values, model);
  IndexLists labels = rows_.labels;
  co_yield pacedLoop(0, madeUp_.size(), [&](std::size_t i) {
    read({madeUp_[i].text});
    values.endList();
    labels.add({&madeUp_[i].label, 1});
    return 20 * madeUp_[i].text.size();
  });
  const Denials denials(madeUp_, *corpus_, labels);
  if (vectors_) co_yield vectors_->embed(labels, denials.rows(), corpus_->vectors);
  MatrixPlan plan{.namedFeatures = model.featureNames.size(),
                  .labels = model.labels.size(),
                  .isMultiLabel = model.isMultiLabel,
                  .vectorLength = model.isVector ? model.featureNames.size() : 0,
                  .distinctShare = rows_.distinctShare()};
  if (continuation_) plan.namedFeatures += continuation_->addValues(values, model);
  const Recipe recipe(learning_, *corpus_, values.items.size(), model, hasOffsets,
                      !vectors_ || blendsBesideVectors(rows_, model, fallback.has_value()));
  recipe.shape(plan);
  FeatureMatrix matrix(std::move(corpus_), std::move(values), labels, plan);
  co_yield matrix.layOut();

  Targets targets = makeTargets(rows_, model, recipe);
  Choices choices = usualChoices(recipe, targets);
  addTargets(madeUp_, model, targets);
  if (vectors_ && !hasOffsets) addTrusts(recipe, matrix, rows_, model, choices);
  if (continuation_) continuation_->prepare(matrix, model, rows_.size(), targets, choices);
  denials.isolate(matrix, targets, choices);
  Tuning tuning;
  phase_ = Phase::kTuning;
  for (Steps steps = tune(recipe, choices, matrix, rows_, targets, tuning); steps.next();) {
    co_yield steps->within(kTuningStart, kFittingStart);
  }

  phase_ = Phase::kFitting;
  const double start = recipe.isTuned() ? kFittingStart : kTuningStart;
  co_yield Step{start};
  const Prior& prior = choices.priors[tuning.prior];
  co_yield matrix.fill(targets.weights, prior.scales);
  targets.margin = tuning.margin;
  targets.offsets *= prior.trust;
  std::unique_ptr<Solver> solver =
      recipe.makeSolver(matrix.design(), targets, std::exchange(tuning.warmStart, {}));
  for (Steps steps = solver->solve(recipe.penaltyAt(tuning.inverseStrength), recipe.precision());
       steps.next();) {
    co_yield steps->within(start, kPackingStart);
  }
  co_yield blendNaiveBayes(matrix, tuning.blend, *solver);
  if (continuation_) {
    co_yield continuation_->correct(matrix, model, targets, tuning, solver);
  }

  phase_ = Phase::kPacking;
  co_yield Step{kPackingStart};
  if (choices.tunesTags) model.bend = tuning.bend;
  co_yield collect(matrix, *solver, tuning.sharpness, model);
  if (vectors_) folding_ = planFolding(*vectors_, matrix, *solver, tuning.sharpness, model);
  model.bias += tuning.biasShift;
  if (!fallback) fallback = denials.label();
  if (fallback && !hasOffsets) temperFallback(rows_.size(), *fallback, model);
  model.provenance = {static_cast<std::uint32_t>(rows_.size()),
                      static_cast<float>(std::min<double>(tuning.inverseStrength * tuning.sharpness,
                                                          Provenance::kLargest)),
                      static_cast<float>(tuning.margin * tuning.sharpness)};
  if (choices.tunesTags) {
    model.threshold = thresholdFrom(tuning.cutoff, model);
  }
  if (recipe.isTuned() && !hasOffsets) categories.centre(model);
  if (!continuation_) co_return;
  // The base's terms can only be added to rows that are there.
  if (const std::optional<Folding> folding = std::exchange(folding_, {})) {
    co_yield foldAll(vectors_->vectors(), *folding, model);
  }
  co_yield continuation_->finish(tuning, model);
}

}  // namespace textlogit
