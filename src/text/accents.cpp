#include "text/accents.hpp"

#include <utility>

#include "common/cold.hpp"
#include "text/normalizer.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

/// Letters that Unicode does not decompose, and what is typed for each. Two take an e as well.
constexpr std::u16string_view kWholeLetters = u"æœıøłđħ\u0671\u0649\u0629";
constexpr std::u16string_view kTypedLetters = u"aoioldh\u0627\u064A\u0647";
constexpr std::size_t kLigatures = 2;

/// Whether a mark is an accent when it follows `base`.
bool isAccentOn(char32_t base, char32_t mark) {
  constexpr char32_t kAcute = 0x301;
  constexpr char32_t kDiaeresis = 0x308;
  const bool isCyrillic = base >= 0x400 && base < 0x530;
  if (isCyrillic) return mark <= kAcute || (mark == kDiaeresis && base == U'е');
  return traitsOf(base).kind == CharKind::kLetter;
}

}  // namespace

std::string_view withoutAccents(std::string_view token, std::string& buffer) {
  growTo(buffer, token.size() + TokenList::kPadding);
  char* const out = buffer.data();
  std::size_t size = 0;
  char32_t last = 0;
  char32_t beforeLast = 0;
  bool hasAccents = false;
  for (std::size_t at = 0; at < token.size();) {
    char32_t code = decodeUtf8(token, at);
    const CharTraits& traits = traitsOf(code);
    if (traits.is(kAccent)) {
      const std::size_t i = kWholeLetters.find(static_cast<char16_t>(code));
      if (i == std::u16string_view::npos && isAccentOn(last, code)) {
        hasAccents = true;
        continue;
      }
      if (i != std::u16string_view::npos) {
        hasAccents = true;
        code = kTypedLetters[i];
      }
      if (i < kLigatures) {
        out[size++] = static_cast<char>(last = code);
        code = 'e';
      }
    }
    // Dropping an accent can make a run of three, which the tokenizer would have cut to two.
    if (code != last || code != beforeLast || traits.is(kDigit)) {
      size += encodeUtf8(code, out + size);
    }
    beforeLast = std::exchange(last, code);
  }
  return hasAccents ? std::string_view(out, size) : token;
}

TEXTLOGIT_COLD std::vector<std::string> spellingsOf(std::string_view entry) {
  std::string dotted;
  for (std::size_t at = 0; at < entry.size();) {
    const char32_t code = decodeUtf8(entry, at);
    appendUtf8(dotted, code == U'ı' ? 'i' : code);
  }
  std::string buffer;
  const std::string normal = normalized(entry);
  const std::string_view bare = withoutAccents(normal, buffer);
  std::vector<std::string> spellings(1, std::string(entry));
  if (dotted != entry) spellings.push_back(std::move(dotted));
  if (bare != normal) spellings.emplace_back(bare);
  return spellings;
}

}  // namespace textlogit
