#include "text/tweet_tokenizer.hpp"

#include <algorithm>

#include "text/ascii.hpp"
#include "text/tweet_cleaner.hpp"
#include "text/tweet_grammar.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace textlogit {

void TweetTokenizer::tokenize(std::string_view text, TokenList& out) {
  out.tokens.clear();
  out.sources.clear();
  const std::size_t size = cleanTweet(text, cleaned_, out.keepsSources ? &origins_ : nullptr);
  growTo(out.buffer, size + size / 2 + TokenList::kPadding);
  const char* const cleaned = cleaned_.data();
  char* const buffer = out.buffer.data();
  TweetGrammar grammar({cleaned, size});

  std::size_t written = 0;
  const auto add = [&](std::size_t start, std::size_t end, std::size_t length) {
    out.tokens.push_back(spanOf(written, written + length));
    if (out.keepsSources) out.sources.push_back(sourceOf(origins_, start, end));
    written += length;
  };

  for (std::size_t at = 0; at < size;) {
    // Most tokens are a few ASCII letters before a space. Even a space can start a token, if a
    // skin tone or a joiner follows.
    const Chunk lower = toLowerAscii(loadChunk(cleaned + at));
    const std::size_t letters = firstLane(~inRange(lower, 'a', 'z'));
    if (cleaned[at + letters] == ' ' && isAscii(cleaned[at + letters + 1])) {
      storeChunk(buffer + written, lower);
      if (letters > 0) add(at, at + letters, letters);
      at += letters + 1;
      continue;
    }
    const std::size_t end = grammar.tokenEnd(at);
    if (end == TweetGrammar::kNoMatch) {
      decodeUtf8(cleaned_, at);
      continue;
    }
    const std::string_view token(cleaned + at, end - at);
    char* const place = buffer + written;
    const char* const after = keepsEmoticonCase_ && grammar.holdsEmoticon(at, end)
                                  ? std::copy(token.begin(), token.end(), place)
                                  : toLowerCase(token, place);
    add(at, end, static_cast<std::size_t>(after - place));
    at = end;
  }
}

}  // namespace textlogit
