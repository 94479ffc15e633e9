#include <emscripten/em_macros.h>

#include <memory>

#include "common/ordering.hpp"
#include "features/segmenter.hpp"
#include "format/file_format.hpp"
#include "format/saving.hpp"
#include "model/inspection.hpp"
#include "model/selection.hpp"
#include "text/ascii.hpp"
#include "text/utf16.hpp"
#include "wasm/boundary.hpp"

namespace textlogit {
namespace {

std::unique_ptr<Model> loadModel(Address file, std::size_t size) {
  return std::make_unique<Model>(readModel(itemsAt<const std::uint8_t>(file, size)));
}

/// How many numbers `predictInto` writes.
std::size_t resultWidth(Model& model) {
  const Parameters& parameters = model.parameters();
  return 2 + (parameters.isMultiLabel ? 2 : 1) * parameters.labels.size();
}

val describe(Model& model) {
  const Parameters& parameters = model.parameters();
  val result = val::object();
  result.set("labels", toArray(parameters.labels));
  result.set("multiLabel", parameters.isMultiLabel);
  result.set("threshold", parameters.threshold);
  result.set("resultWidth", resultWidth(model));
  result.set("featureNames", toArray(parameters.featureNames));
  result.set("metadata", parameters.metadata);
  result.set("isVector", parameters.isVector);
  return result;
}

void checkThreshold(double threshold) { kProbability.checkOption("threshold", threshold); }

/// Writes the best label, the coverage, and each label's probability. A multi-label model has the
/// number of chosen labels in place of the best, and lists them last. Returns the place after.
Address predictInto(Model& model, const Input& input, double threshold, Address results) {
  const auto numbers = itemsAt<double>(results, resultWidth(model));
  const auto probabilities = numbers.subspan(2, model.parameters().labels.size());
  const Prediction prediction = model.predict(input, probabilities);
  numbers[0] = prediction.best;
  numbers[1] = prediction.coverage;
  if (model.parameters().isMultiLabel) {
    static std::vector<std::uint32_t> chosen;
    chooseLabels(probabilities, threshold, chosen);
    numbers[0] = static_cast<double>(chosen.size());
    std::copy(chosen.begin(), chosen.end(), numbers.subspan(2 + probabilities.size()).begin());
  }
  return results + numbers.size_bytes();
}

void predictRow(Model& model, Address row, double threshold, Address results) {
  predictInto(model, Row::at(row).input(), threshold, results);
}

/// The row's text is `count` texts with NUL between. False if it turns out to be more.
bool predictJoined(Model& model, Address row, std::size_t count, double threshold,
                   Address results) {
  const std::string_view texts = Row::at(row).input().text;
  std::size_t start = 0;
  for (; count > 0; --count) {
    const std::size_t length = lengthUpToNul({texts.data() + start, texts.size() - start});
    results = predictInto(model, {{texts.data() + start, length}}, threshold, results);
    start += length + 1;
  }
  return start > texts.size();
}

/// Writes the number and the probability of the `count` likeliest labels, in order.
void rank(Model& model, Address row, std::size_t count, Address results) {
  std::vector<double> probabilities(model.parameters().labels.size());
  model.predict(Row::at(row).input(), probabilities);
  auto next = itemsAt<double>(results, 2 * count).begin();
  for (const std::uint32_t label : orderFalling(probabilities, count)) {
    *next++ = label;
    *next++ = probabilities[label];
  }
}

/// The label, the bias and the logit; each value's weight; each word's start, end and weight.
/// A negative `label` stands for the best. The result is a view, valid until the engine's next
/// call.
val explain(Model& model, Address row, int label) {
  const Explanation explanation = model.explain(
      Row::at(row).input(), label < 0 ? std::nullopt : std::optional<std::uint32_t>(label));
  static std::vector<double> numbers;
  numbers = std::vector<double>(3 + explanation.values.size() + 3 * explanation.words.size());
  numbers[0] = explanation.label;
  numbers[1] = explanation.bias;
  numbers[2] = explanation.logit;
  double* next =
      std::copy(explanation.values.begin(), explanation.values.end(), numbers.data() + 3);
  for (const auto& [source, weight] : explanation.words) {
    *next++ = source.start;
    *next++ = source.end;
    *next++ = weight;
  }
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

/// The start and the end of each segment of the row's text, in UTF-16 code units.
val segmentBounds(Address row) {
  const std::string_view text = Row::at(row).input().text;
  const std::vector<Span> segments = findSegments(text);
  std::vector<double> bounds(2 * segments.size());
  Utf16Offsets toUtf16(text);
  for (std::size_t i = 0; i < segments.size(); ++i) {
    bounds[2 * i] = toUtf16(segments[i].start);
    bounds[2 * i + 1] = toUtf16(segments[i].end);
  }
  return toTypedArray<double>(bounds);
}

val listTopFeatures(Model& model, std::uint32_t label, std::size_t count) {
  PackedStrings texts;
  std::vector<double> weights;
  for (const TopFeature& feature : topFeatures(model, label, count)) {
    texts.add(feature.text);
    weights.push_back(feature.weight);
  }
  val result = val::object();
  result.set("texts", texts.toArray());
  result.set("weights", toArray(weights));
  return result;
}

/// Terms that have weights, as JavaScript takes them.
class TermList {
 public:
  void add(std::string_view name, std::span<const Entry> row) {
    if (row.empty()) return;
    names_.add(name);
    for (const Entry entry : row) {
      outputs_.items.push_back(entry.index);
      weights_.push_back(entry.value);
    }
    outputs_.endList();
  }

  val toObject() {
    val result = val::object();
    result.set("names", names_.toArray());
    result.set("outputs", toArrays(outputs_));
    result.set("weights", toArray(weights_));
    return result;
  }

 private:
  PackedStrings names_;
  IndexLists outputs_;
  std::vector<double> weights_;
};

val listWeights(Model& model) {
  const Parameters& parameters = model.parameters();
  TermList words;
  TermList grams;
  for (std::uint32_t i = 1; i < parameters.words.size(); ++i) {
    words.add(readablePhrase(parameters, {&i, 1}), parameters.words.rows[i]);
  }
  for (std::size_t i = 1; i < parameters.phrases.size(); ++i) {
    words.add(readablePhrase(parameters, parameters.phrases.names[i]), parameters.phrases.rows[i]);
  }
  for (std::size_t i = 1; i < parameters.grams.size(); ++i) {
    grams.add(asText(parameters.grams.names[i]), parameters.grams.rows[i]);
  }
  TermList vectorTerms;
  for (std::size_t i = 1; i < parameters.vectorTerms.size(); ++i) {
    const std::string_view name = asText(parameters.vectorTerms.names[i]);
    vectorTerms.add(name.substr(0, name.find(kPartMark)), parameters.vectorTerms.rows[i]);
  }
  val result = val::object();
  std::vector<double> transforms;
  for (const ValueTransform& transform : parameters.featureTransforms) {
    for (const auto field : format::kTransformFields) transforms.push_back(transform.*field);
    transforms.push_back(transform.marksPresence ? 1 : 0);
  }
  result.set("transforms", toArray(transforms));
  result.set("wordVectors", vectorTerms.toObject());
  result.set("bias", toArray(parameters.bias));
  result.set("lexiconNames", toArray(parameters.lexiconNames));
  result.set("values",
             toArray(std::span(parameters.valueWeights.data(), parameters.valueWeights.size())));
  result.set("wordNgrams", words.toObject());
  result.set("charNgrams", grams.toObject());
  return result;
}

val fileWithin(Model& model, std::size_t bytes, std::size_t maxBytes) {
  return toTypedArray<std::uint8_t>(shrink(model.parameters(), bytes, maxBytes));
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void predict(Model* model, Address row, double threshold,
                                             Address results) {
  kGuarded<predictRow>(*model, row, threshold, results);
}

EMSCRIPTEN_BINDINGS(model) {
  emscripten::class_<Model>("Model")
      .function("describe", kGuarded<describe>)
      .function("address", addressOf<Model>)
      .function("predictJoined", kGuarded<predictJoined>)
      .function("rank", kGuarded<rank>)
      .function("explain", kGuarded<explain>)
      .function("topFeatures", kGuarded<listTopFeatures>)
      .function("weights", kGuarded<listWeights>)
      .function("fileWithin", kGuarded<fileWithin>);
  emscripten::function("checkThreshold", kGuarded<checkThreshold>);
  emscripten::function("segmentBounds", kGuarded<segmentBounds>);
  emscripten::function("loadModel", kGuarded<loadModel>);
}

}  // namespace textlogit
