#include "features/general_forms.hpp"

#include "text/accents.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace textlogit {

GeneralForms::Forms GeneralForms::of(Word word) {
  Forms forms{{{}, word.scope}, {{}, word.scope}, {{}, word.scope}};
  if (!isOn_) return forms;

  unsigned properties = 0;
  for (std::size_t at = 0; at < word.token.size();) {
    properties |= traitsOf(decodeUtf8(word.token, at)).properties;
  }
  const std::string_view bare =
      (properties & kAccent) != 0 ? withoutAccents(word.token, bare_) : word.token;
  if (bare.data() != word.token.data()) forms.bare.token = bare;
  // The "<3" of a heart is no number.
  if ((properties & kDigit) == 0 || (isAscii(bare[0]) && !kLettersAndDigits.has(bare[0]))) {
    return forms;
  }
  shape_.clear();
  for (std::size_t at = 0; at < bare.size();) {
    const char32_t code = decodeUtf8(bare, at);
    const bool isSeparator = code == '.' || code == ',';
    shape_.push_back(isSeparator ? static_cast<char>(code) : traitsOf(code).is(kDigit) ? 'N' : 'X');
  }
  forms.shape.token = shape_;
  forms.roughShape.token = shape_.find('X') == std::string::npos ? "N+" : "X+";
  return forms;
}

}  // namespace textlogit
