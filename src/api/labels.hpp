#pragma once

#include <string>
#include <string_view>

// A model file holds each label as JSON: a string, a number or a boolean.

namespace textlogit {

std::string encodeLabel(std::string_view label);

/// A number or a boolean comes back as it is spelt.
std::string decodeLabel(std::string_view json);

}  // namespace textlogit
