#include <memory>
#include <optional>

#include "format/file_format.hpp"
#include "format/packing.hpp"
#include "format/pruner.hpp"
#include "learn/folds.hpp"
#include "text/stop_words.hpp"
#include "train/trainer.hpp"
#include "wasm/boundary.hpp"

namespace textlogit {
namespace {

/// A list of words, where `true` stands for the English one.
std::vector<std::string> wordsFrom(const val& option, std::vector<std::string> (*english)()) {
  if (option.isFalse()) return {};
  return option.isTrue() ? english() : toStrings(option);
}

void readRange(const val& option, NgramRange& range) {
  if (option.isUndefined()) return;
  range = option.isFalse()
              ? NgramRange{}
              : NgramRange{option[0].as<std::uint32_t>(), option[1].as<std::uint32_t>()};
}

std::optional<double> numberFrom(const val& option) {
  return option.isUndefined() ? std::nullopt : std::optional(option.as<double>());
}

/// Reads the `Settings` of js/src/train/options.ts, which have been checked there.
TrainingSettings settingsFrom(const val& options) {
  TrainingSettings settings;
  FeatureSettings& features = settings.features;
  features.text.tokenizer = options["isTweet"].isTrue() ? Tokenizer::kTweet : Tokenizer::kUnicode;
  features.text.stem = options["stem"].isTrue();
  features.text.stopWords = wordsFrom(options["stopWords"], englishStopWords);
  features.negators = wordsFrom(options["negation"], englishNegators);
  features.contrastWords = wordsFrom(options["contrast"], englishContrastWords);
  readRange(options["wordNgrams"], features.wordNgrams);
  readRange(options["charNgrams"], features.charNgrams);
  features.classCounts = options["classCounts"].isTrue();

  for (const val& lexicon : emscripten::vecFromJSArray<val>(options["lexicons"])) {
    const std::vector<double> scores = toNumbers(lexicon["scores"]);
    settings.lexicons.push_back({lexicon["name"].as<std::string>(),
                                 toStrings(lexicon["entries"]),
                                 {scores.begin(), scores.end()}});
  }
  settings.foldsLexicons = options["foldLexicons"].isTrue();

  LearningSettings& learning = settings.learning;
  learning.inverseStrength = numberFrom(options["C"]);
  learning.l1Ratio = options["l1Ratio"].as<double>();
  learning.balancesClasses = options["isBalanced"].isTrue();
  learning.naiveBayesAlpha = numberFrom(options["naiveBayesAlpha"]);
  if (const val descent = options["gradientDescent"]; !descent.isUndefined()) {
    learning.descent = {descent["learningRate"].as<double>(),
                        descent["batchSize"].as<std::size_t>(),
                        descent["epochs"].as<std::size_t>()};
  }
  return settings;
}

/// A trainer, and its job once that has started.
struct Training {
  Training(const TrainingSettings& settings, Model* base) : trainer(settings, base) {}

  Trainer trainer;
  std::unique_ptr<Steps> steps;
};

std::unique_ptr<Training> startTraining(const val& options, Model* base) {
  return std::make_unique<Training>(settingsFrom(options), base);
}

void add(Training& training, Address row, double weight) {
  training.trainer.add(Row::at(row).input(), Row::at(row).labelNumbers(), weight);
}

void endRows(Training& training, const val& naming) {
  const std::vector<double> places = toNumbers(naming["placeOfLabel"]);
  training.steps =
      std::make_unique<Steps>(training.trainer.train({toStrings(naming["labels"]),
                                                      {places.begin(), places.end()},
                                                      naming["multiLabel"].isTrue(),
                                                      toStrings(naming["featureNames"]),
                                                      naming["isVector"].isTrue(),
                                                      naming["metadata"].as<std::string>()}));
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

val assignFolds(const val& labels, std::uint32_t folds, std::uint32_t seed) {
  const std::vector<double> items = toNumbers(labels["items"]);
  const std::vector<double> starts = toNumbers(labels["starts"]);
  return toArray(
      stratifiedFolds({{items.begin(), items.end()}, {starts.begin(), starts.end()}}, folds, seed));
}

/// The file of a model with these named features. `weights` lists them feature by feature.
val writeWeights(const val& labels, const val& names, const val& bias, const val& weights) {
  Parameters model;
  model.labels = toStrings(labels);
  model.featureNames = toStrings(names);
  model.bias = Eigen::VectorXd::Map(toNumbers(bias).data(), model.outputs());
  model.valueWeights = Eigen::MatrixXd::Map(toNumbers(weights).data(), model.outputs(),
                                            std::ssize(model.featureNames));
  model.valueLevels.resize(model.values());
  model.step = usualStep(0);
  return toTypedArray<std::uint8_t>(writeModel(model));
}

/// A file on its way to becoming a model.
struct Unpacking {
  explicit Unpacking(std::span<const std::uint8_t> bytes) : steps(unpack(bytes, model)) {}

  std::unique_ptr<Model> model;
  Steps steps;
};

std::unique_ptr<Unpacking> startUnpacking(Address bytes, std::size_t size) {
  return std::make_unique<Unpacking>(itemsAt<const std::uint8_t>(bytes, size));
}

/// Null until the model is ready.
std::unique_ptr<Model> unpackMore(Unpacking& unpacking) {
  unpacking.steps.next();
  return std::move(unpacking.model);
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  emscripten::class_<Training>("Training")
      .function("add", kGuarded<add>)
      .function("endRows", kGuarded<endRows>)
      .function("step", kGuarded<step>)
      .function("file", kGuarded<file>);
  emscripten::class_<Unpacking>("Unpacking").function("step", kGuarded<unpackMore>);
  emscripten::function("startUnpacking", kGuarded<startUnpacking>);
  emscripten::function("startTraining", kGuarded<startTraining>, emscripten::allow_raw_pointers());
  emscripten::function("assignFolds", kGuarded<assignFolds>);
  emscripten::function("writeWeights", kGuarded<writeWeights>);
}

}  // namespace textlogit
