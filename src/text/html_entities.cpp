#include "text/html_entities.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

struct Entity {
  char name[10];
  char16_t code;
};

#include "text/entity_table.inc"

constexpr char32_t kFirstWindows1252 = 0x80;
/// Bytes 0x80 to 0x9F; 0 where the encoding has no character.
constexpr std::array<char16_t, 32> kWindows1252 = {
    u'€', 0,    u'‚', u'ƒ', u'„', u'…', u'†', u'‡', u'ˆ', u'‰', u'Š', u'‹', u'Œ', 0, u'Ž', 0,
    0,    u'‘', u'’', u'“', u'”', u'•', u'–', u'—', u'˜', u'™', u'š', u'›', u'œ', 0, u'ž', u'Ÿ'};

}  // namespace

std::optional<char32_t> numberedEntity(std::string_view digits, int base) {
  std::uint32_t code = 0;
  if (digits.empty()) return std::nullopt;
  for (const char digit : digits) {
    const std::size_t value = std::string_view("0123456789abcdef", base).find(toLowerAscii(digit));
    code = code * base + value;
    if (value == std::string_view::npos || code > kLastCodePoint) return std::nullopt;
  }
  if (isSurrogate(code)) return kReplacementCharacter;
  const std::size_t index = code - kFirstWindows1252;
  if (index >= kWindows1252.size()) return code;
  if (kWindows1252[index] == 0) return std::nullopt;
  return kWindows1252[index];
}

std::optional<char32_t> namedEntity(std::string_view name) {
  const Entity* found =
      std::partition_point(std::begin(kEntities), std::end(kEntities),
                           [name](const Entity& entity) { return entity.name < name; });
  if (found == std::end(kEntities) || found->name != name) return std::nullopt;
  return found->code;
}

}  // namespace textlogit
