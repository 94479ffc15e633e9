#include <memory>

#include "model/evaluation.hpp"
#include "wasm/boundary.hpp"

namespace textlogit {
namespace {

/// The row comes without its text.
void checkRow(Address row, double weight, std::size_t textLength) {
  kTextLength.check(textLength);
  checkExample(Row::at(row).namedValues(), Row::at(row).labelNumbers(), weight, nameOfValue);
}

std::unique_ptr<Evaluation> startEvaluation() { return std::make_unique<Evaluation>(); }

void add(Evaluation& evaluation, Address row, std::uint32_t group) {
  evaluation.sample.add(Row::at(row).input(), Row::at(row).labelNumbers(), group);
}

bool closeSample(Evaluation& evaluation) { return evaluation.sample.close(); }

val groups(Evaluation& evaluation) { return toArray(evaluation.sample.groupOf()); }

void judge(Evaluation& evaluation, Model& model, Address row, std::uint32_t rowNumber) {
  evaluation.judge(model, Row::at(row).input(), rowNumber);
}

/// Tables are flat arrays, a few numbers an item. `RawReport` in js/src/engine/engine.ts names
/// them.
val report(Evaluation& evaluation) {
  const Report figures = evaluation.report();
  val result = val::object();
  result.set("accuracy", figures.accuracy);
  result.set("accuracyInterval", toArray(figures.accuracyInterval));
  result.set("baselineAccuracy", figures.census.baselineAccuracy);
  result.set("copies", figures.census.copies);
  result.set("conflictingCopies", figures.census.conflictingCopies);
  result.set("macroF1", figures.macroF1);
  result.set("microF1", figures.microF1);
  result.set("precisionAtOne", figures.precisionAtOne);
  result.set("logLoss", figures.logLoss);
  result.set("calibrationError", figures.calibrationError);
  result.set("confusion", toArray(figures.confusion));

  std::vector<double> numbers;
  for (const Report::LabelFigures& label : figures.perLabel) {
    numbers.insert(numbers.end(),
                   {label.precision, label.recall, label.f1, static_cast<double>(label.support)});
  }
  result.set("perLabel", toArray(std::exchange(numbers, {})));
  for (const auto& [threshold, answered, accuracy] : figures.thresholds) {
    numbers.insert(numbers.end(), {threshold, answered, accuracy});
  }
  result.set("thresholds", toArray(std::exchange(numbers, {})));

  IndexLists given;
  IndexLists predicted;
  for (const std::uint32_t i : figures.mistakes) {
    const Evaluation::Outcome& outcome = evaluation.outcomes[i];
    numbers.insert(numbers.end(), {static_cast<double>(outcome.row), outcome.givenProbability,
                                   outcome.bestProbability});
    given.add(evaluation.givenAt(i));
    predicted.add(evaluation.predicted[i]);
  }
  result.set("mistakes", toArray(numbers));
  result.set("given", toArrays(given));
  result.set("predicted", toArrays(predicted));
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(evaluation) {
  emscripten::class_<Evaluation>("Evaluation")
      .function("add", kGuarded<add>)
      .function("close", kGuarded<closeSample>)
      .function("groups", kGuarded<groups>)
      .function("judge", kGuarded<judge>)
      .function("report", kGuarded<report>);
  emscripten::function("checkExample", kGuarded<checkRow>);
  emscripten::function("startEvaluation", kGuarded<startEvaluation>);
}

}  // namespace textlogit
