#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "text/analyzer.hpp"
#include "text/ascii.hpp"
#include "text/porter_stemmer.hpp"
#include "text/utf8.hpp"

// What must hold for any bytes, shared by the tests and the fuzzers. Each `...Fault` function
// names the first property that is broken, or returns an empty string.

namespace textlogit {

using Words = std::vector<std::string>;

inline Words wordsOf(const TokenList& list) {
  Words words;
  for (std::size_t i = 0; i < list.size(); ++i) words.emplace_back(list[i]);
  return words;
}

inline TokenList analyzed(std::string_view text, const TextSettings& settings = {}) {
  TokenList list;
  list.keepsSources = true;
  Analyzer(settings).analyze(text, list);
  return list;
}

inline std::string stemOf(std::string_view word) {
  std::string padded = std::string(word) + std::string(TokenList::kPadding, 's');
  return padded.substr(0, porterStem({padded.data(), word.size()}));
}

/// `text` with U+FFFD for each malformed byte.
inline std::string repaired(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size();) appendUtf8(result, decodeUtf8(text, at));
  return result;
}

inline std::string_view tokenFault(const TokenList& list) {
  std::vector<Span> spans = list.tokens;
  std::sort(spans.begin(), spans.end(), [](Span a, Span b) { return a.start < b.start; });
  for (std::size_t i = 0; i < spans.size(); ++i) {
    if (spans[i].start >= spans[i].end) return "a token is empty";
    if (i > 0 && spans[i].start < spans[i - 1].end) return "two tokens overlap";
    if (spans[i].end + TokenList::kPadding > list.buffer.size()) return "a token has no padding";
    if (repaired(list[i]) != list[i]) return "a token is not UTF-8";
  }
  return "";
}

inline std::string_view sourceFault(const TokenList& list, std::string_view text) {
  if (list.sources.size() != list.size()) return "tokens and sources differ in number";
  std::vector<bool> isBoundary(text.size() + 1, false);
  isBoundary[0] = true;
  for (std::size_t at = 0; at < text.size(); isBoundary[at] = true) decodeUtf8(text, at);
  Span last{0, 0};
  for (const Span source : list.sources) {
    if (source.start >= source.end || source.end > text.size()) return "a source is out of range";
    if (!isBoundary[source.start] || !isBoundary[source.end]) return "a source splits a character";
    if (source.start < last.start || source.end < last.end) return "sources are out of order";
    last = source;
  }
  return "";
}

inline std::string_view tokenizerFault(Tokenizer tokenizer, std::string_view text) {
  const TextSettings settings{tokenizer, false, {}};
  const TokenList list = analyzed(text, settings);
  const TokenList filtered = analyzed(text, {tokenizer, true, {"a", "É", ":"}});
  for (const std::string_view fault : {tokenFault(list), sourceFault(list, text),
                                       tokenFault(filtered), sourceFault(filtered, text)}) {
    if (!fault.empty()) return fault;
  }

  Analyzer analyzer(settings);
  TokenList reused;
  const auto agrees = [&, words = wordsOf(list)](std::string_view other) {
    analyzer.analyze(other, reused);
    return wordsOf(reused) == words;
  };
  analyzer.analyze(std::string(text) + "x.com/a@b &amp; :)", reused);
  if (!agrees(text)) return "an earlier text changes the tokens";
  if (!agrees(repaired(text))) return "a malformed byte is not read as U+FFFD";
  if (tokenizer == Tokenizer::kTweet) return "";

  if (!agrees(std::string(1 + text.size() % 31, ' ') + std::string(text))) {
    return "leading spaces change the tokens";
  }
  const auto isSpaceOrUpper = [](char byte) {
    return static_cast<unsigned char>(byte) <= ' ' || toLowerAscii(byte) != byte;
  };
  for (const std::string& word : wordsOf(list)) {
    if (std::any_of(word.begin(), word.end(), isSpaceOrUpper)) return "a token is not normalised";
  }
  return "";
}

inline std::string_view stemmerFault(std::string_view word) {
  const std::string stem = stemOf(word);
  if (stem.size() > word.size()) return "the stem is longer than the word";
  if (stem.empty() != word.empty()) return "the stem is empty";
  if (repaired(word) == word && repaired(stem) != stem) return "the stem is not UTF-8";
  // Rules remove letters, and rewrite no more than the last two that remain.
  const std::size_t kept = stem.size() - std::min<std::size_t>(stem.size(), 2);
  if (!word.starts_with(stem.substr(0, kept))) return "the stem does not start as the word does";
  return "";
}

}  // namespace textlogit
