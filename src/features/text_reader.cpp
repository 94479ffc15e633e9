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
  for (const Span token : tokens_.tokens) {
    *next++ = keyOfPadded({buffer + token.start, token.end - token.start});
  }

  if (possibleScopes().size() > 1) finder_.find({keys + 1, tokens}, scopes_);

  // The phrases of each length extend those one shorter, and overwrite them if they are too short.
  next = keys + tokens + 2;
  const Key* shorter = keys;
  for (std::size_t length = 2; length <= longestPhrase(); ++length) {
    const std::size_t count = tokens + 3 - length;
    for (std::size_t i = 0; i < count; ++i) next[i] = extendKey(shorter[i], keys[i + length - 1]);
    shorter = next;
    if (length >= wordNgrams_.min) next += count;
  }
  phrases_ = next - (keys + tokens + 2);

  const std::span<std::uint8_t> counts = roomIn(counts_, next - keys);
  if (rawCounts_) {
    std::fill(counts.begin(), counts.end(), 1);
  } else {
    repeats_.markFirsts(keys, counts.size(), counts.data());
  }
}

}  // namespace textlogit
