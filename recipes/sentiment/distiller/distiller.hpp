#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/parameters.hpp"

namespace textlogit {

/// A text on which the small model is to answer as the large one does.
struct Sample {
  std::string text;
  float weight = 1;
  /// A teacher's log-odds of positive against negative, which then have a say too.
  std::optional<float> polarity = {};
};

/// The file of a small sentiment model, fitted to a large one's logits by least squares. Terms go
/// in rounds, and after each the rest make up for them, which `Pruner` alone has no texts to do.
/// The labels must be negative, neutral and positive. Its logits are multiplied by `sharpness`.
std::vector<std::uint8_t> distil(Parameters model, std::span<const Sample> samples,
                                 std::size_t maxBytes, float sharpness = 1);

}  // namespace textlogit
