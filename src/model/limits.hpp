#pragma once

#include <span>
#include <string_view>

#include "common/error.hpp"
#include "model/model.hpp"

// What inputs and labelled rows may be, whichever language they come from. A `nameOf(i)` gives the
// name of a row's value i, and is called only for a message.

namespace textlogit {

/// In UTF-16 code units, as JavaScript counts.
constexpr Limit kTextLength{10'000'000, "characters in one text", "Split the text."};
constexpr Limit kLabelCount{kMostLabels, "labels",
                            "Check that the labels are classes, and not texts or ids."};
constexpr Limit kFileSize{1'000'000'000, "bytes in the file", "Check that it is a model."};

constexpr Range kFeatureValue{-1e30, 1e30};
constexpr Range kRowWeight{0, 1e12};
constexpr Range kProbability{0, 1};

void checkLongText(std::string_view text);

inline void checkText(std::string_view text) {
  if (text.size() > kTextLength.most) checkLongText(text);
}

template <class NameOf>
void checkValues(const char* code, std::span<const NamedValue> values, NameOf nameOf) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (kFeatureValue.has(values[i].value)) continue;
    kFeatureValue.check(code, "the feature " + showText(nameOf(i)), values[i].value);
  }
}

/// Labels must be numbered from 0, in the order of their arrival.
template <class NameOf>
void checkExample(std::span<const NamedValue> values, std::span<const std::uint32_t> labels,
                  double weight, NameOf nameOf) {
  checkValues("BAD_EXAMPLE", values, nameOf);
  kRowWeight.check("BAD_EXAMPLE", "weight", weight);
  for (const std::uint32_t label : labels) kLabelCount.check(label + 1);
}

}  // namespace textlogit
