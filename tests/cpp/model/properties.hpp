#pragma once

#include <array>
#include <cmath>
#include <span>
#include <string>

#include "format/envelope.hpp"
#include "format/file_format.hpp"
#include "format/pruner.hpp"
#include "model/inspection.hpp"

namespace textlogit {

/// Gives any contents a right checksum, and loads them. They must be refused, or make a model that
/// works. Returns what is wrong, if anything.
inline std::string faultOfContents(std::span<const std::uint8_t> contents, std::uint32_t version) {
  Parameters parameters;
  try {
    parameters = readModel(seal(contents, version));
  } catch (const Error& error) {
    return std::string(error.code) == "DAMAGED_MODEL" ? "" : error.what();
  }
  Model model(std::move(parameters));
  const std::array<NamedValue, 2> values{{{0, 1.5}, {1, -2}}};
  const Input input{"The app is not slow, but I was charged twice :( 好 unseenword", values};
  std::vector<double> probabilities(model.parameters().labels.size());
  const Prediction prediction = model.predict(input, probabilities);
  for (const double probability : probabilities) {
    if (!(probability >= 0 && probability <= 1)) return "a probability is out of range";
  }
  if (!std::isfinite(model.explain(input, prediction.best).logit)) return "a logit is not finite";
  topFeatures(model, prediction.best, 3);
  readModel(Pruner(model.parameters()).fileWithin(contents.size() / 2));
  return "";
}

}  // namespace textlogit
