#include "text/unicode.hpp"

#include <numeric>

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace unicode_tables {
#include "text/unicode_tables.inc"
}  // namespace unicode_tables

namespace {

/// Whether the sigma at [start, end) ends a word: the Unicode Standard's Final_Sigma.
bool isFinalSigma(std::string_view text, std::size_t start, std::size_t end) {
  const auto meetsCased = [text](std::size_t at, bool isForward) {
    while (at != (isForward ? text.size() : 0)) {
      const CharTraits& traits =
          traitsOf(isForward ? decodeUtf8(text, at) : decodeUtf8Before(text, at));
      if (!traits.is(kCaseIgnorable)) return traits.is(kCased);
    }
    return false;
  };
  return meetsCased(start, false) && !meetsCased(end, true);
}

}  // namespace

std::string_view normalForm(char32_t code) {
  using namespace unicode_tables;
  // A leaf's record holds the lengths of its forms, then the forms.
  const std::uint8_t* lengths = &kForms[kFormsOfSlot[slotOf(code)]];
  const std::size_t index = code % kLeafSize;
  const std::size_t offset = std::accumulate(lengths, lengths + index, kLeafSize);
  return {reinterpret_cast<const char*>(lengths + offset), lengths[index]};
}

char* toLowerCase(std::string_view text, char* out) {
  constexpr char32_t kDotAbove = 0x307;
  for (std::size_t at = 0; at < text.size();) {
    if (isAscii(text[at])) {
      *out++ = toLowerAscii(text[at++]);
      continue;
    }
    const std::size_t start = at;
    const char32_t code = decodeUtf8(text, at);
    const bool isFinal = code == U'Σ' && isFinalSigma(text, start, at);
    out += encodeUtf8(isFinal ? U'ς' : code + traitsOf(code).toLower, out);
    if (code == U'İ') out += encodeUtf8(kDotAbove, out);
  }
  return out;
}

}  // namespace textlogit
