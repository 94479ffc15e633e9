#pragma once

#include <string>
#include <vector>

#include "model/model.hpp"

namespace textlogit {

struct TopFeature {
  std::string text;
  double weight = 0;
};

/// The words, phrases and values that speak most for a label, strongest first. A weight is what
/// the feature adds to the logit: a word or phrase in a text of typical length, and a value at
/// its typical size. Features are ranked by that and by how common they are.
std::vector<TopFeature> topFeatures(Model& model, std::uint32_t label, std::size_t count);

/// A run of words with spaces between. The edges of the text show as `<s>` and `</s>`.
std::string readablePhrase(const Parameters& model, std::span<const std::uint32_t> phrase);

}  // namespace textlogit
