#include "features/text_reader.hpp"

#include <algorithm>

#include "common/cold.hpp"
#include "common/lanes.hpp"
#include "common/scratch.hpp"
#include "text/accents.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace textlogit {

namespace {

/// The characters of a token that are read. Both are part of the model format. In a script
/// without spaces, a token is a whole sentence.
constexpr std::size_t kLongestWord = 256;
constexpr std::size_t kLongestUnspaced = 1024;

using KeyPair = Key __attribute__((vector_size(16)));

[[gnu::noinline]] TEXTLOGIT_COLD std::string_view readPartOf(std::string_view token) {
  std::size_t next = 0;
  const bool isUnspaced = traitsOf(decodeUtf8(token, next)).kind == CharKind::kUnspaced;
  const std::size_t most = isUnspaced ? kLongestUnspaced : kLongestWord;
  return {token.data(), skipWhile(
                            token, 0, [](char32_t) { return true; }, most)};
}

}  // namespace

TEXTLOGIT_COLD TextReader::TextReader(const FeatureSettings& settings)
    : wordNgrams_(settings.wordNgrams),
      rawCounts_(settings.rawCounts),
      cutsLongTokens_(settings.text.edition > 1),
      hasGeneralForms_(settings.hasGeneralForms()),
      analyzer_(settings.text),
      finder_(settings, analyzer_),
      defersStopWords_(settings.text.edition > 1 && !settings.text.stopWords.empty() &&
                       possibleScopes().size() > 1) {}

void TextReader::readUncounted(std::string_view text, bool keepsSources) {
  tokens_.keepsSources = keepsSources;
  if (defersStopWords_) [[unlikely]] {
    analyzer_.analyzeWithStopWords(text, tokens_);
  } else {
    analyzer_.analyze(text, tokens_);
  }
  findWords();
  if (defersStopWords_) dropStopWords();
  hasAccents_ = false;
  if (!tokens_.accented.empty() && hasGeneralForms_) findBareWords();
  findPhrases();
}

[[gnu::always_inline]] inline void TextReader::findWords() {
  Key* const words = roomIn(words_, size() + 3).data() + 1;
  const char* const buffer = tokens_.buffer.data();
  std::size_t sizeBits = 0;
  Key* next = words;
  for (const Span token : tokens_.tokens) {
    *next++ = keyOfBlock(kEmptyKey, loadChunk(buffer + token.start), token.end - token.start);
    sizeBits |= token.end - token.start;
  }
  words[-1] = *next = kEmptyKey;
  if (sizeBits >= kBlockOfKey) findLongWords();
  if (possibleScopes().size() > 1) scopes_ = finder_.find(words, size());
}

/// Apart from the loop over all tokens, which then has no branch.
[[gnu::noinline]] void TextReader::findLongWords() {
  Key* word = words_.data();
  for (Span& token : tokens_.tokens) {
    ++word;
    if (token.end - token.start < kBlockOfKey) continue;
    std::string_view text(tokens_.buffer.data() + token.start, token.end - token.start);
    if (text.size() > kLongestWord && cutsLongTokens_) {
      text = readPartOf(text);
      token = spanOf(token.start, token.start + text.size());
    }
    *word = keyOfPadded(text);
  }
}

[[gnu::noinline]] void TextReader::dropStopWords() {
  std::size_t scoped = 0;
  const std::span<const std::uint32_t> kept = analyzer_.dropStopWords(tokens_);
  for (std::size_t i = 0; i < kept.size(); ++i) {
    words_[i + 1] = words_[kept[i] + 1];
    if (kept[i] < scopes_.size()) scopes_[scoped++] = scopes_[kept[i]];
  }
  scopes_ = scopes_.first(scoped);
  words_[size() + 1] = kEmptyKey;
}

[[gnu::noinline]] void TextReader::findBareWords() {
  hasAccents_ = true;
  Key* const bare = roomIn(bareWords_, size() + 3).data();
  for (std::size_t i = 0; i < size() + 2; ++i) bare[i] = words_[i];
  for (const std::uint32_t i : tokens_.accented) {
    const Word word = wordAt(i);
    bare[i + 1] = toggleScope(keyOfPadded(withoutAccents(word.token, bareToken_)), word.scope);
  }
}

// The phrases of each length extend those one shorter, and overwrite them if they are too short.
// They are made two at a time, for which each list of keys has a spare place.
[[gnu::always_inline]] inline void TextReader::findPhrases() {
  const std::size_t places = size() + 2;
  Key* next = roomIn(phrases_, places * (std::max(wordNgrams_.max, 1U) - 1)).data();
  const Key* const words = bareWithEdges();
  const Key* shorter = words;
  for (std::size_t length = 2; length <= longestPhrase(); ++length) {
    const std::size_t count = places + 1 - length;
    const Key* const last = &words[length - 1];
    for (std::size_t i = 0; i < count; i += 2) {
      storeVector(next + i,
                  joinKeys(loadVector<KeyPair>(shorter + i), loadVector<KeyPair>(last + i)));
    }
    shorter = next;
    if (length >= wordNgrams_.min) next += count;
  }
  phraseCount_ = next - phrases_.data();
}

void TextReader::count() {
  std::uint8_t* const counts = roomIn(wordCounts_, size()).data();
  std::uint8_t areRepeatsApart = 1;
  if (rawCounts_) {
    std::fill_n(counts, size(), 1);
  } else if (repeats_.markFirsts(&words_[1], size(), counts) + 1 < size()) {
    for (std::size_t i = 1; i < size(); ++i) areRepeatsApart &= counts[i - 1] | counts[i];
  }
  countPhrases(areRepeatsApart == 0);
}

[[gnu::noinline]] void TextReader::dropRepeatedPhrases() {
  const std::uint8_t* count = roomIn(phraseCounts_, phraseCount_).data();
  countedPhrases_ = repeats_.markFirsts(phrases_.data(), phraseCount_, phraseCounts_.data());
  Key* next = roomIn(firstPhrases_, phraseCount_).data();
  for (const Key key : phraseKeys()) {
    *next = key;
    next += *count++;
  }
}

}  // namespace textlogit
