#pragma once

#include <string>

#include "features/settings.hpp"
#include "features/word.hpp"
#include "text/utf8.hpp"

namespace textlogit {

/// The more general words that an occurrence of a word counts for too. Through them, a model
/// answers for spellings and numbers that it has never seen.
class GeneralForms {
 public:
  /// Each is in the word's scope. Its token is empty if the word has no such form.
  struct Forms {
    /// Without accents: "ano" for "año".
    Word bare;
    /// Of a token with a digit. The first has N for each digit and X for each letter, as "XXNN.N"
    /// for "ab12.5". The second is "X+" if it has a letter, and otherwise "N+".
    Word shape, roughShape;

    [[nodiscard]] Word bareOr(Word word) const { return bare.token.empty() ? word : bare; }
  };

  explicit GeneralForms(const FeatureSettings& settings) : isOn_(settings.hasGeneralForms()) {}

  /// False for nearly every token that has none, and quick.
  [[nodiscard]] bool mayHaveAny(std::string_view token) const {
    bool isPlain = true;
    for (const char byte : token) isPlain &= isAscii(byte) && !kDigits.has(byte);
    return isOn_ && !isPlain;
  }

  /// Valid until the next call.
  Forms of(Word word);

  /// Tokens are case folded, so only a shape starts with a capital.
  [[nodiscard]] bool isShape(std::string_view token) const {
    return isOn_ && (token.starts_with('N') || token.starts_with('X'));
  }

 private:
  bool isOn_;
  std::string bare_, shape_;
};

}  // namespace textlogit
