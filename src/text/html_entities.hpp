#pragma once

#include <optional>
#include <string_view>

namespace textlogit {

/// The character of an HTML 4 entity, given a name such as "amp".
std::optional<char32_t> namedEntity(std::string_view name);

/// The character with this number. As in browsers, 128 to 159 are read as Windows-1252.
std::optional<char32_t> numberedEntity(std::string_view digits, int base);

}  // namespace textlogit
