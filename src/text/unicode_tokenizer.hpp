#pragma once

#include <string_view>

#include "text/rewriting.hpp"
#include "text/token_list.hpp"

namespace textlogit {

/// The default tokenizer, for text in any script. It normalises the text, then cuts it into words,
/// Han characters, emoji, emoticons and punctuation. Links, e-mail addresses and handles become
/// `<link>`, `<email>` and `<user>`. No token holds a byte up to 0x20.
class UnicodeTokenizer {
 public:
  void tokenize(std::string_view text, TokenList& out);

 private:
  Origins origins_;
};

}  // namespace textlogit
