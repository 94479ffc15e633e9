#pragma once

#include <string>
#include <string_view>

#include "text/rewriting.hpp"
#include "text/token_list.hpp"

namespace textlogit {

/// The course's tokenizer: `cleanTweet`, then the tokens of NLTK's `TweetTokenizer` with
/// `preserve_case=False`. A token may hold white space, as a phone number does.
class TweetTokenizer {
 public:
  /// NLTK leaves a token that holds an emoticon, such as ":D", in its own case.
  explicit TweetTokenizer(bool keepsEmoticonCase = true) : keepsEmoticonCase_(keepsEmoticonCase) {}

  void tokenize(std::string_view text, TokenList& out);

 private:
  bool keepsEmoticonCase_;
  std::string cleaned_;
  Origins origins_;
};

}  // namespace textlogit
