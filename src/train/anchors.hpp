#pragma once

#include <string>
#include <vector>

#include "model/model.hpp"

namespace textlogit {

/// A made-up text, and what a base model says about it.
struct Anchor {
  std::string text;
  std::vector<std::uint32_t> labels;
};

/// Up to `count` runs of the model's words, drawn by their frequency, of which it is sure.
///
/// New rows that all have one label are best fitted by giving every text that label. Anchors stand
/// in for the rows that the base was trained on, so that only what sets the new rows apart is
/// learnt.
std::vector<Anchor> drawAnchors(Model& base, std::size_t count);

}  // namespace textlogit
