#include "train/options.hpp"

#include <algorithm>
#include <initializer_list>

#include "model/limits.hpp"
#include "text/stop_words.hpp"

namespace textlogit {
namespace {

template <class Setting>
using Switch = TrainOptions::Switch<Setting>;

constexpr const char* kCode = "BAD_OPTION";
/// For C and alpha.
constexpr Range kStrength{1e-12, 1e12};
constexpr double kLargestScore = 1e9;
constexpr TrainOptions::GradientDescent kClassicDescent{.learningRate = 1e-9, .epochs = 1500};

template <class Setting>
bool isSet(const Switch<Setting>& option) {
  return option.index() != 0;
}

template <class Setting>
bool isOn(const Switch<Setting>& option, bool byDefault = false) {
  const bool* flag = std::get_if<bool>(&option);
  return flag != nullptr ? *flag : isSet(option) || byDefault;
}

struct Use {
  const char* option;
  bool isUsed;
};

/// Refuses `use` beside any of `others`.
void refuseBeside(Use use, std::initializer_list<Use> others, const char* reason) {
  for (const Use other : others) {
    if (!use.isUsed || !other.isUsed) continue;
    throw Error(kCode,
                std::string(use.option) + " cannot be used with " + other.option + ": " + reason,
                {.options = {use.option, other.option}});
  }
}

void refuseClashes(const TrainOptions& options, bool hasBase, bool hasVectors) {
  refuseBeside({"vectors", hasVectors},
               {{"preset", options.preset.has_value()},
                {"stem", options.stem.value_or(false)},
                {"classCounts", options.classCounts.value_or(false)},
                {"naiveBayes", isOn(options.naiveBayes)}},
               "word vectors need whole words, and are no counts.");
  if (options.fallbackLabel && !hasVectors) {
    throw Error(kCode, "fallbackLabel needs vectors, to tell what is like no row.",
                {.options = {"fallbackLabel", "vectors"}});
  }
  refuseBeside({"base", hasBase},
               {{"preset", options.preset.has_value()},
                {"tokenizer", options.tokenizer.has_value()},
                {"stopWords", isSet(options.stopWords)},
                {"stem", options.stem.has_value()},
                {"negation", isSet(options.negation)},
                {"contrast", isSet(options.contrast)},
                {"postNegation", options.postNegation.has_value()},
                {"wishes", options.wishes.has_value()},
                {"scopeEnds", options.scopeEnds.has_value()},
                {"wordNgrams", isSet(options.wordNgrams)},
                {"charNgrams", isSet(options.charNgrams)},
                {"classCounts", options.classCounts.has_value()},
                {"lexicons", options.lexicons.has_value()},
                {"foldLexicons", options.foldLexicons.has_value()}},
               "the base model decides how text is read.");
  refuseBeside({"naiveBayes", isOn(options.naiveBayes)},
               {{"C", options.C.has_value()},
                {"l1Ratio", options.l1Ratio.value_or(0) != 0},
                {"gradientDescent", isOn(options.gradientDescent)},
                {"base", hasBase}},
               "Naive Bayes only counts, with no penalty, solver or starting point.");
  refuseBeside({"classCounts", options.classCounts.value_or(options.preset.has_value())},
               {{"wordNgrams", isOn(options.wordNgrams)},
                {"charNgrams", isOn(options.charNgrams)},
                {"foldLexicons", options.foldLexicons.value_or(false)}},
               "class counts take the place of n-grams. Set classCounts to false.");
}

void checkChoice(const char* name, const std::optional<std::string>& option,
                 std::initializer_list<std::string_view> choices) {
  std::string expected;
  for (const std::string_view choice : choices) {
    if (!option || *option == choice) return;
    expected += (expected.empty() ? "" : " or ") + showText(choice);
  }
  if (option) refuseOption(name, expected, showText(*option));
}

std::vector<std::string> wordsFrom(const Switch<TrainOptions::Words>& option,
                                   std::vector<std::string> (*english)(), bool byDefault = false) {
  if (const auto* words = std::get_if<TrainOptions::Words>(&option)) return *words;
  return isOn(option, byDefault) ? english() : std::vector<std::string>();
}

/// `range` comes in as the usual one.
void readNgrams(const char* name, const Switch<TrainOptions::Ngrams>& option, bool byDefault,
                NgramRange& range) {
  if (!isOn(option, byDefault)) range = {};
  const auto* given = std::get_if<TrainOptions::Ngrams>(&option);
  if (given == nullptr) return;
  const auto [min, max] = *given;
  if (min < 1 || min > max || max > NgramRange::kLongest) {
    refuseOption(name,
                 "false or [min, max] with 1 ≤ min ≤ max ≤ " + std::to_string(NgramRange::kLongest),
                 "[" + showNumber(static_cast<double>(min)) + ", " +
                     showNumber(static_cast<double>(max)) + "]");
  }
  range = {static_cast<std::uint32_t>(min), static_cast<std::uint32_t>(max)};
}

void readFeatures(const TrainOptions& options, FeatureSettings& features) {
  const bool isClassic = options.preset.has_value();
  const bool isTweet = options.tokenizer ? *options.tokenizer == "tweet" : isClassic;
  features.text.tokenizer = isTweet ? Tokenizer::kTweet : Tokenizer::kUnicode;
  features.text.stem = options.stem.value_or(isClassic);
  features.text.stopWords = wordsFrom(options.stopWords, englishStopWords, isClassic);
  features.negators = wordsFrom(options.negation, englishNegators);
  features.contrastWords = wordsFrom(options.contrast, englishContrastWords);
  if (options.postNegation) features.postNegators = *options.postNegation;
  if (options.wishes) features.wishes = *options.wishes;
  if (options.scopeEnds) features.scopeEnds = *options.scopeEnds;
  features.classCounts = options.classCounts.value_or(isClassic);
  const bool hasNgrams = !features.classCounts;
  readNgrams("wordNgrams", options.wordNgrams, hasNgrams, features.wordNgrams);
  readNgrams("charNgrams", options.charNgrams, hasNgrams, features.charNgrams);
}

Lexicon lexiconFrom(const TrainOptions::Lexicon& given, bool isCounted) {
  const std::string title = "the lexicon " + showText(given.name);
  if (!given.scores.empty() && given.scores.size() != given.words.size()) {
    refuse(kCode, "the scores of " + title, "one for each word",
           std::to_string(given.scores.size()));
  }
  Lexicon lexicon{given.name, given.words, std::vector<float>(given.words.size(), 1)};
  const Range range{isCounted ? 0 : -kLargestScore, kLargestScore};
  for (std::size_t i = 0; i < given.scores.size(); ++i) {
    if (!range.has(given.scores[i])) {
      const char* condition = isCounted ? ", under naiveBayes," : "";
      range.check(kCode, "the score of " + showText(given.words[i]) + " in " + title + condition,
                  given.scores[i]);
    }
    lexicon.scores[i] = static_cast<float>(given.scores[i]);
  }
  return lexicon;
}

DescentSettings descentFrom(const TrainOptions::GradientDescent& given) {
  if (!(given.learningRate > 0) || std::isinf(given.learningRate)) {
    refuseOption("learningRate", "a positive number", showNumber(given.learningRate));
  }
  DescentSettings descent{.learningRate = given.learningRate};
  const auto rows = static_cast<double>(given.batchSize.value_or(INT32_MAX));
  if (rows < 1) refuseOption("batchSize", "at least 1", showNumber(rows));
  descent.batchSize = static_cast<std::size_t>(std::min<double>(rows, INT32_MAX));
  if (given.epochs) {
    Range{1, 1e9}.checkOption("epochs", static_cast<double>(*given.epochs));
    descent.epochs = static_cast<std::size_t>(*given.epochs);
  }
  return descent;
}

void readLearning(const TrainOptions& options, LearningSettings& learning) {
  if (options.C && !kStrength.has(*options.C) && *options.C != HUGE_VAL) {
    refuseOption("C", "a number from 1e-12 to 1e12, or Infinity", showNumber(*options.C));
  }
  learning.inverseStrength = options.C;
  learning.l1Ratio = options.l1Ratio.value_or(0);
  kProbability.checkOption("l1Ratio", learning.l1Ratio);
  learning.balancesClasses = options.classWeight.has_value();

  if (isOn(options.naiveBayes)) {
    const auto* given = std::get_if<TrainOptions::NaiveBayes>(&options.naiveBayes);
    const double alpha = given != nullptr ? given->alpha.value_or(1) : 1;
    kStrength.checkOption("alpha", alpha);
    learning.naiveBayesAlpha = alpha;
  } else if (isOn(options.gradientDescent)) {
    // There is no usual learning rate, so `true` is refused for the lack of one.
    const auto* given = std::get_if<TrainOptions::GradientDescent>(&options.gradientDescent);
    learning.descent = descentFrom(given != nullptr ? *given : TrainOptions::GradientDescent{});
  } else if (options.preset && !isSet(options.gradientDescent)) {
    learning.descent = descentFrom(kClassicDescent);
  }
  if (learning.descent && learning.l1Ratio > 0 && !options.C) {
    throw Error(kCode, "gradientDescent has no penalty without C. Give C beside l1Ratio.",
                {.options = {"gradientDescent", "l1Ratio"}});
  }
}

}  // namespace

TrainingSettings settingsFrom(const TrainOptions& options, bool hasBase, bool hasVectors) {
  checkChoice("preset", options.preset, {"classic"});
  checkChoice("tokenizer", options.tokenizer, {"unicode", "tweet"});
  checkChoice("classWeight", options.classWeight, {"balanced"});
  refuseClashes(options, hasBase, hasVectors);

  TrainingSettings settings;
  readFeatures(options, settings.features);
  readLearning(options, settings.learning);
  if (options.lexicons) {
    for (const TrainOptions::Lexicon& lexicon : *options.lexicons) {
      settings.lexicons.push_back(lexiconFrom(lexicon, isOn(options.naiveBayes)));
    }
  }
  settings.foldsLexicons = options.foldLexicons.value_or(false);
  settings.hasVectors = hasVectors;
  return settings;
}

}  // namespace textlogit
