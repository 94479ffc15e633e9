#include "text/analyzer.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "common/cold.hpp"
#include "common/scratch.hpp"
#include "text/accents.hpp"
#include "text/ascii.hpp"
#include "text/normalizer.hpp"
#include "text/porter_stemmer.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

bool isAllAscii(std::string_view text) { return std::all_of(text.begin(), text.end(), isAscii); }

}  // namespace

TEXTLOGIT_COLD std::vector<std::string> TextSettings::spellings(std::string_view entry) const {
  if (generalizes() && !isAllAscii(entry)) return spellingsOf(entry);
  return {std::string(entry)};
}

// NLTK's stemmer lower-cases emoticons too.
TEXTLOGIT_COLD Analyzer::Analyzer(const TextSettings& settings)
    : tokenizer_(settings.tokenizer),
      edition_(settings.edition),
      stems_(settings.stem),
      unicodeTokenizer_(settings.edition),
      tweetTokenizer_(!settings.stem) {
  std::vector<std::string> keys;
  TokenList list;
  for (const std::string& word : settings.stopWords) {
    if (tokenizer_ == Tokenizer::kUnicode) {
      for (const std::string& spelling : settings.spellings(word)) {
        unicodeTokenizer_.tokenize(spelling, list);
        if (list.size() == 1) keys.emplace_back(list[0]);
      }
    } else if (isAllAscii(word)) {
      std::string& key = keys.emplace_back(word);
      for (char& byte : key) byte = toLowerAscii(byte);
      if (key != word) keys.push_back(word);  // An emoticon keeps its case.
    } else {
      normalizesTokens_ |= !isAllAscii(keys.emplace_back(normalized(word, edition_)));
    }
  }
  stopWords_ = WordSet(std::move(keys));
}

void Analyzer::findStopWords(const TokenList& list) {
  std::uint32_t* const kept = roomIn(kept_, list.size()).data();
  keptCount_ = 0;
  for (std::uint32_t i = 0; i < list.size(); ++i) {
    kept[keptCount_] = i;
    keptCount_ += static_cast<std::size_t>(!isStopWord(list[i]));
  }
}

void Analyzer::stem(TokenList& list) {
  for (Span& token : list.tokens) {
    token.end = token.start + porterStem({&list.buffer[token.start], token.end - token.start});
  }
}

std::span<const std::uint32_t> Analyzer::dropStopWords(TokenList& list) const {
  const std::span kept(kept_.data(), keptCount_);
  for (std::vector<Span>* spans : {&list.tokens, &list.sources}) {
    if (spans->empty()) continue;
    for (std::size_t i = 0; i < kept.size(); ++i) (*spans)[i] = (*spans)[kept[i]];
    spans->resize(kept.size());
  }
  if (!list.accented.empty()) {
    list.accented.resize(kept.size());
    std::iota(list.accented.begin(), list.accented.end(), 0);
  }
  return kept;
}

bool Analyzer::isStopWord(std::string_view token) {
  if (!normalizesTokens_ || isAllAscii(token)) return stopWords_.contains(token);
  const std::size_t size = normalize(token, scratch_, nullptr, edition_);
  const std::string_view key(scratch_.data(), size);
  // The course keeps "’" and "…", though it drops "'" and ".".
  const bool isWord = !isAllAscii(key) || (edition_ > 1 && kLetters.has(scratch_[0]));
  return isWord && stopWords_.contains(key);
}

}  // namespace textlogit
