#include <emscripten/em_macros.h>

#include <memory>

#include "format/file_format.hpp"
#include "format/packing.hpp"
#include "format/pruner.hpp"
#include "learn/folds.hpp"
#include "model/evaluation.hpp"
#include "train/options.hpp"
#include "train/row_checks.hpp"
#include "train/trainer.hpp"
#include "wasm/boundary.hpp"
#include "wasm/options.hpp"
#include "wasm/vector_bindings.hpp"

namespace textlogit {
namespace {

/// A trainer, and its job once that has started.
struct Training {
  Training(const TrainingSettings& settings, Model* base, WordVectors* vectors)
      : checks(settings, base), trainer(settings, base, vectors) {}

  RowChecks checks;
  Trainer trainer;
  std::unique_ptr<Steps> steps;
};

std::unique_ptr<Training> startTraining(const val& options, Tables* tables, Model* base) {
  WordVectors* const vectors = tables != nullptr ? tables->vectors.get() : nullptr;
  const TrainingSettings settings =
      settingsFrom(optionsFrom(options), base != nullptr, vectors != nullptr);
  return std::make_unique<Training>(settings, base, vectors);
}

std::optional<std::uint32_t> numberIfAny(const val& number) {
  return number.isUndefined() ? std::nullopt : std::optional(number.as<std::uint32_t>());
}

/// The row comes without its text.
void checkRow(Training& training, Address row, double weight, std::size_t textLength) {
  kTextLength.check(textLength);
  training.checks.add(Row::at(row).namedValues(), Row::at(row).labelNumbers(), weight, nameOfValue);
}

void checkAllRows(Training& training, const val& labels, bool isMultiLabel, const val& fallback) {
  training.checks.end(toStrings(labels), isMultiLabel, numberIfAny(fallback));
}

void add(Training& training, Address row, double weight, std::uint32_t group) {
  training.trainer.add(Row::at(row).input(), Row::at(row).labelNumbers(), weight, group);
}

val keptLabels(Training& training, std::size_t count, const val& fallback) {
  return toArray(training.trainer.keptLabels(count, numberIfAny(fallback)));
}

void endRows(Training& training, const val& naming) {
  const std::vector<double> places = toNumbers(naming["placeOfLabel"]);
  training.steps =
      std::make_unique<Steps>(training.trainer.train({toStrings(naming["labels"]),
                                                      {places.begin(), places.end()},
                                                      naming["multiLabel"].isTrue(),
                                                      toStrings(naming["featureNames"]),
                                                      naming["isVector"].isTrue(),
                                                      naming["metadata"].as<std::string>(),
                                                      numberIfAny(naming["fallback"])}));
}

/// Writes the phase, the share done and the loss. False once the file is ready.
bool step(Training& training, Address results) {
  Steps& steps = *training.steps;
  const bool isRunning = steps.next();
  const auto numbers = itemsAt<double>(results, 3);
  numbers[0] = static_cast<double>(training.trainer.phase());
  numbers[1] = steps->done;
  numbers[2] = steps->loss;
  return isRunning;
}

val file(Training& training) { return toTypedArray<std::uint8_t>(training.trainer.file()); }

/// Undefined unless the file is a draft.
val folding(Training& training) {
  const std::optional<Folding>& planned = training.trainer.folding();
  return planned ? toObject(*planned) : val();
}

val assignFolds(Evaluation& evaluation, std::uint32_t folds, std::uint32_t seed) {
  const Sample& sample = evaluation.sample;
  return toArray(stratifiedFolds(sample.labels(), sample.groupOf(), folds, seed));
}

/// The file of a model with these named features. `weights` lists them feature by feature, and so
/// does `transforms`, as `listWeights` does.
val writeWeights(const val& labels, const val& names, const val& bias, const val& weights,
                 const val& transforms) {
  Parameters model;
  model.labels = toStrings(labels);
  model.featureNames = toStrings(names);
  Range{2, kMostLabels}.check("BAD_ARGUMENT", "the number of labels",
                              static_cast<double>(model.labels.size()));
  model.bias = Eigen::VectorXd::Map(toNumbers(bias).data(), model.outputs());
  model.valueWeights = Eigen::MatrixXd::Map(toNumbers(weights).data(), model.outputs(),
                                            std::ssize(model.featureNames));
  constexpr Range kWeight{-format::kLargestValueWeight, format::kLargestValueWeight};
  for (const double weight : model.bias) kWeight.check("BAD_ARGUMENT", "bias", weight);
  for (std::size_t i = 0; i < model.featureNames.size(); ++i) {
    const std::string name = "the weight of " + showText(model.featureNames[i]);
    for (const double weight : model.valueWeights.col(static_cast<Eigen::Index>(i))) {
      kWeight.check("BAD_ARGUMENT", name, weight);
    }
  }
  const std::vector<double> numbers = toNumbers(transforms);
  for (auto number = numbers.begin(); number != numbers.end();) {
    ValueTransform& transform = model.featureTransforms.emplace_back();
    for (const auto field : format::kTransformFields) transform.*field = *number++;
    transform.marksPresence = *number++ != 0;
    if (!transform.isSound()) {
      throw Error("BAD_ARGUMENT",
                  "Expected each of transforms to have low ≤ centre ≤ high and a positive knee.");
    }
  }
  model.valueLevels.resize(model.values());
  model.step = usualStep(0, 1);
  return toTypedArray<std::uint8_t>(writeModel(model));
}

/// A file on its way to becoming a model.
struct Unpacking {
  Unpacking(std::span<const std::uint8_t> bytes, std::unique_ptr<VectorTerms> vectorTerms)
      : steps(unpack(bytes, std::move(vectorTerms), model)) {}

  std::unique_ptr<Model> model;
  Steps steps;
};

/// A draft comes with its tables and its folding.
std::unique_ptr<Unpacking> startUnpacking(Address bytes, std::size_t size, Tables* tables,
                                          const val& folding) {
  return std::make_unique<Unpacking>(
      itemsAt<const std::uint8_t>(bytes, size),
      tables != nullptr ? std::make_unique<FoldedTerms>(tables->vectors, foldingFrom(folding))
                        : nullptr);
}

/// Null until the model is ready.
std::unique_ptr<Model> unpackMore(Unpacking& unpacking) {
  unpacking.steps.next();
  return std::move(unpacking.model);
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void checkTrainingRow(Training* training, Address row,
                                                      double weight, std::size_t textLength) {
  kGuarded<checkRow>(*training, row, weight, textLength);
}

extern "C" EMSCRIPTEN_KEEPALIVE void addTrainingRow(Training* training, Address row, double weight,
                                                    std::uint32_t group) {
  kGuarded<add>(*training, row, weight, group);
}

EMSCRIPTEN_BINDINGS(training) {
  emscripten::class_<Training>("Training")
      .function("address", addressOf<Training>)
      .function("checkAllRows", kGuarded<checkAllRows>)
      .function("keptLabels", kGuarded<keptLabels>)
      .function("endRows", kGuarded<endRows>)
      .function("step", kGuarded<step>)
      .function("file", kGuarded<file>)
      .function("folding", kGuarded<folding>);
  emscripten::class_<Unpacking>("Unpacking").function("step", kGuarded<unpackMore>);
  emscripten::function("startUnpacking", kGuarded<startUnpacking>,
                       emscripten::allow_raw_pointers());
  emscripten::function("startTraining", kGuarded<startTraining>, emscripten::allow_raw_pointers());
  emscripten::function("assignFolds", kGuarded<assignFolds>);
  emscripten::function("writeWeights", kGuarded<writeWeights>);
}

}  // namespace textlogit
