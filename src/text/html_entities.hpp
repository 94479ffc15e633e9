#pragma once

#include <optional>
#include <string_view>

namespace textlogit {

/// The character of an HTML 4 entity, given what stands between `&` and `;`: "amp", "#38" or
/// "#x26". As in browsers, numbers from 128 to 159 are read as Windows-1252.
std::optional<char32_t> decodeEntity(std::string_view body);

}  // namespace textlogit
