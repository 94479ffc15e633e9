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
  findWords();
  findPhrases();
  findCounts();
}

void TextReader::findWords() {
  Key* const words = roomIn(words_, size() + 2).data() + 1;
  const char* const buffer = tokens_.buffer.data();
  bool mayHaveScopes = false;
  Key* next = words;
  for (const Span token : tokens_.tokens) {
    const Key key = *next++ = keyOfPadded({buffer + token.start, token.end - token.start});
    mayHaveScopes |= finder_.mayOpen(key);
  }
  words[-1] = *next = kEmptyKey;
  scopes_.clear();
  if (mayHaveScopes) finder_.find({words, next}, scopes_);
}

// The phrases of each length extend those one shorter, and overwrite them if they are too short.
void TextReader::findPhrases() {
  const std::size_t places = size() + 2;
  Key* next = roomIn(phrases_, places * (std::max(wordNgrams_.max, 1U) - 1)).data();
  const Key* shorter = words_.data();
  for (std::size_t length = 2; length <= longestPhrase(); ++length) {
    const std::size_t count = places + 1 - length;
    const Key* const last = &words_[length - 1];
    for (std::size_t i = 0; i < count; ++i) next[i] = extendKey(shorter[i], last[i]);
    shorter = next;
    if (length >= wordNgrams_.min) next += count;
  }
  phraseCount_ = next - phrases_.data();
}

void TextReader::findCounts() {
  std::uint8_t* const counts = roomIn(wordCounts_, size()).data();
  countedPhrases_ = phraseCount_;
  if (rawCounts_) {
    std::fill_n(counts, size(), 1);
    return;
  }
  if (repeats_.markFirsts(&words_[1], size(), counts) + 1 >= size()) return;
  // A phrase can repeat only where two words in a row do.
  std::uint8_t areRepeatsApart = 1;
  for (std::size_t i = 1; i < size(); ++i) areRepeatsApart &= counts[i - 1] | counts[i];
  if (areRepeatsApart != 0) return;
  countedPhrases_ = repeats_.markFirsts(phrases_.data(), phraseCount_,
                                        roomIn(phraseCounts_, phraseCount_).data());
}

}  // namespace textlogit
