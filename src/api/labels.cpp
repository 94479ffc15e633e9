#include "api/labels.hpp"

#include <charconv>

#include "format/bit_stream.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

/// What `JSON.stringify` writes as a backslash and a letter, and the letters.
constexpr std::string_view kEscaped = "\"\\\b\f\n\r\t";
constexpr std::string_view kEscapes = "\"\\bfnrt";

void require(bool holds) { BitReader::require(holds, "its labels cannot be read"); }

/// Takes four hexadecimal digits off `rest`. Only a lone surrogate is ever written as an escape.
char32_t readCodePoint(std::string_view& rest) {
  std::uint32_t code = 0;
  require(rest.size() >= 4);
  require(std::from_chars(rest.data(), rest.data() + 4, code, 16).ptr == rest.data() + 4);
  rest.remove_prefix(4);
  return isSurrogate(code) ? U'\uFFFD' : code;
}

}  // namespace

std::string encodeLabel(std::string_view label) {
  std::string json = "\"";
  for (const char byte : label) {
    if (const std::size_t place = kEscaped.find(byte); place != std::string_view::npos) {
      json += {'\\', kEscapes[place]};
    } else if (static_cast<unsigned char>(byte) < ' ') {
      json += {'\\', 'u', '0', '0', "01"[byte / 16], "0123456789abcdef"[byte % 16]};
    } else {
      json += byte;
    }
  }
  return json += '"';
}

std::string decodeLabel(std::string_view json) {
  if (!json.starts_with('"')) return std::string(json);
  require(json.size() >= 2 && json.ends_with('"'));
  std::string label;
  for (std::string_view rest = json.substr(1, json.size() - 2); !rest.empty();) {
    const bool isEscape = rest.front() == '\\';
    require(!isEscape || rest.size() >= 2);
    const char byte = rest[isEscape ? 1 : 0];
    rest.remove_prefix(isEscape ? 2 : 1);
    if (!isEscape) {
      label += byte;
    } else if (byte == 'u') {
      appendUtf8(label, readCodePoint(rest));
    } else {
      require(kEscapes.find(byte) != std::string_view::npos);
      label += kEscaped[kEscapes.find(byte)];
    }
  }
  return label;
}

}  // namespace textlogit
