#include "text/unicode.hpp"

#include <array>
#include <span>

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace unicode_tables {
#include "text/unicode_tables.inc"
std::uint16_t leafOfSlot[std::size(kLeafUses)];
}  // namespace unicode_tables

namespace {

/// The tables give a slot's leaf or record as 0 if it is one past all before it, and else as its
/// number plus 1, which makes a smaller download.
void numberUses(std::span<const std::uint16_t> uses, std::uint16_t* numbers) {
  std::uint16_t highest = 0;
  for (const std::uint16_t use : uses) *numbers++ = use == 0 ? ++highest : use - 1;
}

/// Runs before any initialiser of a program that links the library.
[[gnu::constructor(101)]] void numberLeaves() {
  numberUses(unicode_tables::kLeafUses, unicode_tables::leafOfSlot);
}

/// The normal forms as UTF-8. The tables hold them as steps, which make a smaller download.
struct Forms {
  Forms() {
    using namespace unicode_tables;
    numberUses(kRecordUses, recordOfSlot.data());
    std::array<char32_t, kLongestForm> latest{};
    const std::uint8_t* step = kFormSteps;
    std::size_t size = 0;
    for (std::size_t form = 0; form < std::size(kFormLengths); ++form) {
      for (std::size_t place = 0; place < kFormLengths[form]; ++place) {
        latest[place] += readVarint(step);
        size += encodeUtf8(latest[place], &text[size]);
      }
      starts[form + 1] = static_cast<std::uint16_t>(size);
    }
  }

  /// A negative number comes modulo 2³².
  static std::uint32_t readVarint(const std::uint8_t*& next) {
    std::uint32_t count = *next & 127U;
    for (int shift = 7; *next++ > 127; shift += 7) count |= (*next & 127U) << shift;
    return (count >> 1) ^ (0 - (count & 1));
  }

  static_assert(unicode_tables::kFormBytes <= UINT16_MAX);
  std::array<std::uint16_t, std::size(unicode_tables::kRecordUses)> recordOfSlot{};
  std::array<char, unicode_tables::kFormBytes> text{};
  std::array<std::uint16_t, std::size(unicode_tables::kFormLengths) + 1> starts{};
};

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
  static const Forms forms;
  const std::size_t form = forms.recordOfSlot[slotOf(code)] * kLeafSize + code % kLeafSize;
  return {forms.text.data() + forms.starts[form], forms.text.data() + forms.starts[form + 1]};
}

char* toLowerCase(std::string_view text, char* out) {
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
