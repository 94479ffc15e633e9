#include "common/error.hpp"

#include <initializer_list>

namespace textlogit {
namespace {

[[noreturn]] void fail(const char* code, std::initializer_list<std::string_view> parts,
                       const ErrorDetails& details = {}) {
  std::string message;
  for (const std::string_view part : parts) message += part;
  throw Error(code, message, details);
}

}  // namespace

std::string showText(std::string_view text) {
  constexpr std::size_t kMostCharacters = 40;
  std::string shown = "\"";
  std::size_t characters = 0;
  for (const char byte : text) {
    const bool startsCharacter = (byte & 0xC0) != 0x80;
    if (startsCharacter && ++characters > kMostCharacters) return shown += "…\"";
    if (byte == '"') shown += '\\';
    shown += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
  }
  return shown += '"';
}

void refuse(const char* code, std::string_view name, std::string_view expected,
            std::string_view got, const ErrorDetails& details) {
  fail(code, {"Expected ", name, " to be ", expected, ", but got ", got, "."}, details);
}

void refuseOption(const char* option, std::string_view expected, std::string_view got) {
  refuse("BAD_OPTION", std::string("the option ") + option, expected, got, {.options = {option}});
}

void Range::check(const char* code, std::string_view name, double number) const {
  if (!has(number)) refuse(code, name, inWords(), showNumber(number));
}

void Range::checkOption(const char* option, double number) const {
  if (!has(number)) refuseOption(option, inWords(), showNumber(number));
}

std::string Range::inWords() const {
  return "a number from " + showNumber(least) + " to " + showNumber(most);
}

void Limit::refuse() const {
  const std::string digits = std::to_string(most);
  std::string grouped;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if (i > 0 && (digits.size() - i) % 3 == 0) grouped += ',';
    grouped += digits[i];
  }
  fail("LIMIT_EXCEEDED",
       {"There are more than ", grouped, " ", what, ", which is the limit. ", remedy});
}

}  // namespace textlogit
