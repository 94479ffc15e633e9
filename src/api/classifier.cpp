#include "api/labels.hpp"
#include "api/numbering.hpp"
#include "format/file_format.hpp"
#include "format/saving.hpp"
#include "include/textlogit.hpp"
#include "model/limits.hpp"
#include "model/selection.hpp"

namespace textlogit {

struct Classifier::State {
  explicit State(std::span<const std::uint8_t> bytes)
      : model(readModel(bytes)),
        file(bytes.begin(), bytes.end()),
        features(model.parameters().featureNames) {
    for (const std::string& label : model.parameters().labels) labels.push_back(decodeLabel(label));
  }

  Model model;
  std::vector<std::uint8_t> file;
  Numbering features;
  std::vector<std::string> labels;
};

Classifier::Classifier(std::unique_ptr<State> state) : state_(std::move(state)) {}
Classifier::Classifier(Classifier&&) noexcept = default;
Classifier& Classifier::operator=(Classifier&&) noexcept = default;
Classifier::~Classifier() = default;

const std::vector<std::string>& Classifier::labels() const { return state_->labels; }
bool Classifier::isMultiLabel() const { return state_->model.parameters().isMultiLabel; }

Classification Classifier::predict(std::string_view text, const std::vector<Feature>& features) {
  std::vector<NamedValue> values;
  values.reserve(features.size());
  for (const auto& [name, value] : features) values.push_back({state_->features.find(name), value});
  checkText(text);
  checkValues("BAD_INPUT", values, [&](std::size_t i) { return features[i].name; });

  Classification result;
  result.probabilities.resize(labels().size());
  const Prediction prediction = state_->model.predict({text, values}, result.probabilities);
  result.label = labels()[prediction.best];
  result.probability = result.probabilities[prediction.best];
  result.coverage = prediction.coverage;
  if (isMultiLabel()) {
    std::vector<std::uint32_t> chosen;
    chooseLabels(result.probabilities, state_->model.parameters().threshold, chosen);
    for (const std::uint32_t label : chosen) result.labels.push_back(labels()[label]);
  }
  return result;
}

std::vector<std::uint8_t> Classifier::save(std::size_t maxBytes) const {
  if (state_->file.size() <= maxBytes) return state_->file;
  return shrink(state_->model.parameters(), state_->file.size(), maxBytes);
}

Classifier load(std::span<const std::uint8_t> file) {
  kFileSize.check(file.size());
  return Classifier(std::make_unique<Classifier::State>(file));
}

}  // namespace textlogit
