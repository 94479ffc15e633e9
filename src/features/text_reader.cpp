#include "features/text_reader.hpp"

#include <algorithm>

#include "common/scratch.hpp"

namespace textlogit {

TextReader::TextReader(const FeatureSettings& settings)
    : wordNgrams_(settings.wordNgrams),
      rawCounts_(settings.rawCounts),
      analyzer_(settings.text),
      finder_(settings, analyzer_) {}

void TextReader::read(std::string_view text, bool keepsSources) {
  tokens_.keepsSources = keepsSources;
  analyzer_.analyze(text, tokens_);

  const std::size_t tokens = size();
  Key* const keys = roomIn(keys_, (tokens + 2) * std::max(wordNgrams_.max, 1U)).data();
  keys[0] = keys[tokens + 1] = kEmptyKey;
  const char* const buffer = tokens_.buffer.data();
  Key* next = keys + 1;
  for (const Span token : tokens_.tokens)
    *next++ = keyOfPadded({buffer + token.start, token.end - token.start});

  const std::span<Scope> scopes = roomIn(scopes_, tokens);
  if (possibleScopes().size() > 1) {
    finder_.find({keys + 1, tokens}, scopes);
    for (std::size_t i = 0; i < tokens; ++i)
      keys[i + 1] = Word::toggleScope(keys[i + 1], scopes[i]);
  }

  next = keys + tokens + 2;
  forEachPhrase([&](std::size_t, std::size_t first, std::size_t length) {
    Key key = extendKey(keys[first], keys[first + 1]);
    for (std::size_t i = 2; i < length; ++i) key = extendKey(key, keys[first + i]);
    *next++ = key;
  });
  phrases_ = next - (keys + tokens + 2);

  const std::span<std::uint8_t> counts = roomIn(counts_, next - keys);
  if (rawCounts_) {
    std::fill(counts.begin(), counts.end(), 1);
  } else {
    repeats_.markFirsts({keys, next}, counts.data());
  }
}

}  // namespace textlogit
