#include <memory>
#include <numeric>

#include "course/course.hpp"
#include "learn/loss.hpp"
#include "wasm/boundary.hpp"

namespace textlogit {
namespace {

struct TweetProcessor {
  Analyzer analyzer{courseTextSettings()};
  TokenList tokens;
  PackedStrings stems;
};

std::unique_ptr<TweetProcessor> makeTweetProcessor() { return std::make_unique<TweetProcessor>(); }

Address process(TweetProcessor& processor, Address row) {
  processor.analyzer.analyze(Row::at(row).input().text, processor.tokens);
  processor.stems.clear();
  for (std::size_t i = 0; i < processor.tokens.size(); ++i) {
    processor.stems.add(processor.tokens[i]);
  }
  return processor.stems.address();
}

std::unique_ptr<Freqs> startFreqs() { return std::make_unique<Freqs>(); }
void add(Freqs& freqs, Address row, std::uint32_t label) {
  freqs.add(Row::at(row).input().text, label);
}

std::size_t finish(Freqs& freqs, bool swapsLabels) {
  freqs.finish(swapsLabels);
  return freqs.pairs();
}

/// Writes the negative and the positive count, of a stem or summed over a text.
void count(Freqs& freqs, Address row, bool isStem, Address results) {
  const std::string_view text = Row::at(row).input().text;
  const std::uint32_t word = isStem ? freqs.find(text) : 0;
  itemsAt<std::array<double, 2>>(results, 1).front() =
      isStem ? freqs.sumsOf({&word, 1}) : freqs.sumsOf(text);
}

val inBothClasses(Freqs& freqs) {
  PackedStrings stems;
  for (const std::uint32_t word : freqs.inBothClasses()) stems.add(freqs.stemOf(word));
  return stems.toArray();
}

template <double (*Function)(double)>
val mapNumbers(const val& array) {
  std::vector<double> numbers = toNumbers(array);
  for (double& number : numbers) number = Function(number);
  return toArray(numbers);
}

val softmaxOf(const val& array) {
  std::vector<double> numbers = toNumbers(array);
  softmax(numbers.data(), numbers.size(), numbers.data());
  return toArray(numbers);
}

/// Each pair's loss, and then their sum.
val crossEntropies(const val& targets, const val& probabilities, double epsilon) {
  const std::vector<double> y = toNumbers(targets);
  std::vector<double> losses = toNumbers(probabilities);
  for (std::size_t i = 0; i < y.size(); ++i) losses[i] = crossEntropy(y[i], losses[i], epsilon);
  losses.push_back(std::accumulate(losses.begin(), losses.end(), 0.0));
  return toArray(losses);
}

val gradientDescent(const val& x, const val& y, const val& theta, double learningRate,
                    std::size_t iterations) {
  const Descent descent =
      descend(toNumbers(x), toNumbers(y), toNumbers(theta), learningRate, iterations);
  val result = val::object();
  result.set("theta", toArray(descent.theta));
  result.set("history", toArray(descent.history));
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(course) {
  emscripten::class_<TweetProcessor>("TweetProcessor").function("process", kGuarded<process>);
  emscripten::class_<Freqs>("Freqs")
      .function("add", kGuarded<add>)
      .function("finish", kGuarded<finish>)
      .function("count", kGuarded<count>)
      .function("inBothClasses", kGuarded<inBothClasses>);
  emscripten::function("makeTweetProcessor", kGuarded<makeTweetProcessor>);
  emscripten::function("startFreqs", kGuarded<startFreqs>);
  emscripten::function("sigmoid", kGuarded<mapNumbers<sigmoid>>);
  emscripten::function("sigmoidGradient", kGuarded<mapNumbers<sigmoidGradient>>);
  emscripten::function("softmax", kGuarded<softmaxOf>);
  emscripten::function("crossEntropies", kGuarded<crossEntropies>);
  emscripten::function("gradientDescent", kGuarded<gradientDescent>);
}

}  // namespace textlogit
