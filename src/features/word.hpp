#pragma once

#include <string>
#include <string_view>

#include "common/lists.hpp"
#include "features/keys.hpp"
#include "features/scopes.hpp"

namespace textlogit {

/// A token in its scope. It is stored as the token, behind a tab if negated, a line feed if
/// conceded and two if wished. The empty word is the edge of the text.
///
/// The tweet tokenizer joins any character but a line feed to a skin tone after it. A plain token
/// that thus starts with a tab is stored behind a vertical tab: no token starts with those two.
struct Word {
  std::string_view token;
  Scope scope = Scope::kPlain;

  static Word stored(std::span<const char> stored) {
    const std::string_view text = asText(stored);
    if (text.starts_with('\t')) return {text.substr(1), Scope::kNegated};
    if (text.starts_with("\n\n")) return {text.substr(2), Scope::kWished};
    if (text.starts_with('\n')) return {text.substr(1), Scope::kConceded};
    return {text.substr(text.starts_with("\v\t") ? 1 : 0)};
  }

  void storeIn(Strings& words) const {
    if (scope != Scope::kPlain) {
      words.items.push_back(scope == Scope::kNegated ? '\t' : '\n');
      if (scope == Scope::kWished) words.items.push_back('\n');
    } else if (token.starts_with('\t')) {
      words.items.push_back('\v');
    }
    words.add(token);
  }

  [[nodiscard]] Key key() const { return toggleScope(keyOf(token), scope); }
};

/// The word as people are shown it: "good", "NOT_good", "WISH_good" or "good_BUT".
inline std::string readable(Word word) {
  std::string text(word.token);
  if (word.scope == Scope::kNegated) text.insert(0, "NOT_");
  if (word.scope == Scope::kWished) text.insert(0, "WISH_");
  if (word.scope == Scope::kConceded) text.append("_BUT");
  return text;
}

}  // namespace textlogit
