#include "wasm/options.hpp"

#include <algorithm>

namespace textlogit {
namespace {

// Each `read` copies a value of one type.

void read(const val& given, bool& flag) { flag = given.isTrue(); }
void read(const val& given, double& number) { number = given.as<double>(); }
void read(const val& given, std::string& text) { text = given.as<std::string>(); }
void read(const val& given, TrainOptions::Words& words) { words = toStrings(given); }

void read(const val& given, std::int64_t& whole) {
  constexpr double kLargest = 9e18;
  whole = static_cast<std::int64_t>(std::clamp(given.as<double>(), -kLargest, kLargest));
}

void read(const val& given, TrainOptions::Ngrams& range) {
  read(given[0], range.min);
  read(given[1], range.max);
}

void read(const val& given, std::vector<TrainOptions::Lexicon>& lexicons) {
  for (const val& lexicon : emscripten::vecFromJSArray<val>(given)) {
    lexicons.push_back({lexicon["name"].as<std::string>(), toStrings(lexicon["words"]),
                        toNumbers(lexicon["scores"])});
  }
}

template <class Value>
void read(const val& given, std::optional<Value>& option) {
  if (!given.isUndefined()) read(given, option.emplace());
}

void read(const val& given, TrainOptions::GradientDescent& descent) {
  read(given["learningRate"], descent.learningRate);
  read(given["batchSize"], descent.batchSize);
  read(given["epochs"], descent.epochs);
}

void read(const val& given, TrainOptions::NaiveBayes& bayes) { read(given["alpha"], bayes.alpha); }

template <class Setting>
void read(const val& given, TrainOptions::Switch<Setting>& option) {
  if (given.isTrue() || given.isFalse()) {
    option.template emplace<bool>(given.isTrue());
  } else if (!given.isUndefined()) {
    read(given, option.template emplace<Setting>());
  }
}

}  // namespace

TrainOptions optionsFrom(const val& given) {
  TrainOptions options;
  read(given["preset"], options.preset);
  read(given["tokenizer"], options.tokenizer);
  read(given["stopWords"], options.stopWords);
  read(given["stem"], options.stem);
  read(given["negation"], options.negation);
  read(given["contrast"], options.contrast);
  read(given["postNegation"], options.postNegation);
  read(given["wishes"], options.wishes);
  read(given["scopeEnds"], options.scopeEnds);
  read(given["wordNgrams"], options.wordNgrams);
  read(given["charNgrams"], options.charNgrams);
  read(given["classCounts"], options.classCounts);
  read(given["lexicons"], options.lexicons);
  read(given["foldLexicons"], options.foldLexicons);
  read(given["C"], options.C);
  read(given["l1Ratio"], options.l1Ratio);
  read(given["classWeight"], options.classWeight);
  read(given["gradientDescent"], options.gradientDescent);
  read(given["naiveBayes"], options.naiveBayes);
  // Its type may be any label's, so the engine gets its number, and only learns here that it is
  // set.
  if (!given["fallbackLabel"].isUndefined()) options.fallbackLabel.emplace();
  return options;
}

}  // namespace textlogit
