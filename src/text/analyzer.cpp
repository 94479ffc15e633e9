#include "text/analyzer.hpp"

#include <algorithm>
#include <utility>

#include "text/ascii.hpp"
#include "text/normalizer.hpp"
#include "text/porter_stemmer.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

bool isAllAscii(std::string_view text) { return std::all_of(text.begin(), text.end(), isAscii); }

}  // namespace

// NLTK's stemmer lower-cases emoticons too.
Analyzer::Analyzer(const TextSettings& settings)
    : tokenizer_(settings.tokenizer), stems_(settings.stem), tweetTokenizer_(!settings.stem) {
  std::vector<std::string> keys;
  TokenList list;
  for (const std::string& word : settings.stopWords) {
    if (tokenizer_ == Tokenizer::kUnicode) {
      unicodeTokenizer_.tokenize(word, list);
      if (list.size() == 1) keys.emplace_back(list[0]);
    } else if (isAllAscii(word)) {
      std::string& key = keys.emplace_back(word);
      for (char& byte : key) byte = toLowerAscii(byte);
      if (key != word) keys.push_back(word);  // An emoticon keeps its case.
    } else {
      normalizesTokens_ |= !isAllAscii(keys.emplace_back(normalized(word)));
    }
  }
  stopWords_ = WordSet(std::move(keys));
}

void Analyzer::analyze(std::string_view text, TokenList& out) {
  if (tokenizer_ == Tokenizer::kUnicode) {
    unicodeTokenizer_.tokenize(text, out);
  } else {
    tweetTokenizer_.tokenize(text, out);
  }
  if (!stopWords_.empty()) dropStopWords(out);
  if (!stems_) return;
  for (Span& token : out.tokens) {
    token.end = token.start + porterStem({&out.buffer[token.start], token.end - token.start});
  }
}

void Analyzer::dropStopWords(TokenList& list) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < list.size(); ++i) {
    const bool isKept = !isStopWord(list[i]);
    list.tokens[kept] = list.tokens[i];
    if (list.keepsSources) list.sources[kept] = list.sources[i];
    kept += static_cast<std::size_t>(isKept);
  }
  list.tokens.resize(kept);
  if (list.keepsSources) list.sources.resize(kept);
}

bool Analyzer::isStopWord(std::string_view token) {
  if (!normalizesTokens_ || isAllAscii(token)) return stopWords_.contains(token);
  // The course keeps "’" and "…", though it drops "'" and ".".
  const std::string_view key = normalized(token);
  return !isAllAscii(key) && stopWords_.contains(key);
}

std::string_view Analyzer::normalized(std::string_view word) {
  const std::size_t size = normalize(word, scratch_);
  return {scratch_.data(), size};
}

}  // namespace textlogit
