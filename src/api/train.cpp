#include <algorithm>

#include "api/labels.hpp"
#include "api/numbering.hpp"
#include "format/file_format.hpp"
#include "include/textlogit.hpp"
#include "train/options.hpp"
#include "train/row_checks.hpp"
#include "vectors/table_file.hpp"

namespace textlogit {
namespace {

std::span<const std::string> labelsOf(const Example& row) { return {&row.label, 1}; }
std::span<const std::string> labelsOf(const MultiLabelExample& row) { return row.labels; }

std::unique_ptr<WordVectors> vectorsOf(const TrainOptions& options) {
  if (options.vectors.empty()) return nullptr;
  std::vector<TableImage> images;
  for (const auto file : options.vectors) readTable(file, images.emplace_back()).finish();
  return std::make_unique<WordVectors>(std::move(images));
}

/// Numbers the rows' labels and features, checks the rows, and hands them to the trainer.
class Training {
 public:
  Training(const TrainOptions& options, bool isMultiLabel)
      : settings_(settingsFrom(options, options.base != nullptr, !options.vectors.empty())),
        base_(options.base != nullptr ? std::make_unique<Model>(readModel(options.base->save()))
                                      : nullptr),
        checks_(settings_, base_.get()),
        vectors_(vectorsOf(options)),
        trainer_(settings_, base_.get(), vectors_.get()),
        fallbackLabel_(options.fallbackLabel) {
    naming_.isMultiLabel = isMultiLabel;
    if (options.base == nullptr) return;
    if (options.base->isMultiLabel() != isMultiLabel) {
      throw Error("BAD_EXAMPLE",
                  "Rows with one label and rows with several cannot be mixed, in rows or between "
                  "rows and a model.");
    }
    labels_ = Numbering(options.base->labels());
    encodedLabels_ = base_->parameters().labels;
    features_ = Numbering(base_->parameters().featureNames);
  }

  template <class Row>
  void add(const Row& row) {
    std::vector<NamedValue> values;
    for (const auto& [name, value] : row.features) values.push_back({features_.add(name), value});
    std::vector<std::uint32_t> labels;
    for (const std::string& label : labelsOf(row)) {
      const std::uint32_t number = numberOf(label);
      if (std::find(labels.begin(), labels.end(), number) == labels.end()) labels.push_back(number);
    }
    checkText(row.text);
    checks_.add(values, labels, row.weight, [&](std::size_t i) { return row.features[i].name; });
    trainer_.add({row.text, values}, labels, row.weight,
                 row.group.empty() ? 0 : 1 + groups_.add(row.group));
  }

  Classifier run() {
    const auto fallback = fallbackLabel_ ? std::optional(numberOf(*fallbackLabel_)) : std::nullopt;
    checks_.end(encodedLabels_, naming_.isMultiLabel, fallback);
    orderLabels(fallback);
    if (fallback) naming_.fallback = naming_.placeOfLabel[*fallback];
    naming_.featureNames = features_.names();
    naming_.isVector = base_ && base_->parameters().isVector &&
                       base_->parameters().featureNames == naming_.featureNames;
    for (Steps steps = trainer_.train(naming_); steps.next();) continue;
    const std::optional<Folding>& folding = trainer_.folding();
    return load(folding ? wholeFile(trainer_.file(), *vectors_, *folding) : trainer_.file());
  }

 private:
  std::uint32_t numberOf(const std::string& label) {
    const std::uint32_t number = labels_.add(label);
    if (number == encodedLabels_.size()) encodedLabels_.push_back(encodeLabel(label));
    return number;
  }

  /// The base's labels come first, then the new ones, sorted.
  void orderLabels(std::optional<std::uint32_t> fallback) {
    std::vector<std::uint32_t> order = trainer_.keptLabels(encodedLabels_.size(), fallback);
    std::sort(
        std::lower_bound(order.begin(), order.end(), base_ ? base_->parameters().labels.size() : 0),
        order.end(),
        [&](std::uint32_t a, std::uint32_t b) { return labels_.names()[a] < labels_.names()[b]; });
    naming_.placeOfLabel.resize(encodedLabels_.size());
    for (const std::uint32_t label : order) {
      naming_.placeOfLabel[label] = naming_.labels.size();
      naming_.labels.push_back(encodedLabels_[label]);
    }
  }

  TrainingSettings settings_;
  std::unique_ptr<Model> base_;
  RowChecks checks_;
  std::unique_ptr<WordVectors> vectors_;
  Trainer trainer_;
  std::optional<std::string> fallbackLabel_;
  Numbering labels_;
  Numbering features_;
  Numbering groups_;
  std::vector<std::string> encodedLabels_;
  Naming naming_;
};

template <class Row>
Classifier trainOn(std::span<const Row> rows, const TrainOptions& options) {
  Training training(options, std::is_same_v<Row, MultiLabelExample>);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    try {
      training.add(rows[i]);
    } catch (const Error& error) {
      throw Error(error.code, "Row " + std::to_string(i) + " (counted from 0): " + error.what(),
                  {.row = i});
    }
  }
  return training.run();
}

}  // namespace

Classifier train(std::span<const Example> examples, const TrainOptions& options) {
  return trainOn(examples, options);
}

Classifier train(std::span<const MultiLabelExample> examples, const TrainOptions& options) {
  return trainOn(examples, options);
}

}  // namespace textlogit
