#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "text/analyzer.hpp"

namespace textlogit {

/// The lengths of the n-grams to take. {0, 0} takes none.
struct NgramRange {
  static constexpr std::uint32_t kLongest = 8;

  std::uint32_t min = 0;
  std::uint32_t max = 0;
};

/// Everything that decides which features a text has. A model file holds all of it.
struct FeatureSettings {
  TextSettings text;
  std::vector<std::string> negators;
  std::vector<std::string> contrastWords;
  /// Negators that follow what they negate.
  std::vector<std::string> postNegators;
  std::vector<std::string> wishes;
  /// Cues that end a negation and open no scope, though they may hold a negator.
  std::vector<std::string> scopeEnds;
  NgramRange wordNgrams{1, 2};
  NgramRange charNgrams{2, 5};
  /// Counts each occurrence of an n-gram as 1, as Naive Bayes needs. Otherwise each distinct
  /// n-gram counts once, and the row is divided by its length.
  bool rawCounts = false;
  /// One feature a label: the sum of the words' counts under that label.
  bool classCounts = false;

  [[nodiscard]] bool hasNgrams() const { return wordNgrams.max > 0 || charNgrams.max > 0; }
  /// Whether words have `GeneralForms`. Class counts take each word as it is spelt.
  [[nodiscard]] bool hasGeneralForms() const { return text.generalizes() && hasNgrams(); }
};

}  // namespace textlogit
