#pragma once

#include <string_view>

#include "text/edition.hpp"
#include "text/rewriting.hpp"
#include "text/token_list.hpp"

namespace textlogit {

/// The default tokenizer, for text in any script. It normalises the text, then cuts it into words,
/// Han characters, emoji, emoticons and punctuation. Links, e-mail addresses, handles and encoded
/// data become `<link>`, `<email>`, `<user>` and `<data>`. No token holds a byte up to 0x20.
class UnicodeTokenizer {
 public:
  explicit UnicodeTokenizer(Edition edition = kLatestEdition) : edition_(edition) {}

  void tokenize(std::string_view text, TokenList& out);

 private:
  Edition edition_;
  Origins origins_;
};

}  // namespace textlogit
