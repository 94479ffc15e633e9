#include "text/analyzer.hpp"

#include <utility>

namespace textlogit {

Analyzer::Analyzer(const TextSettings& settings) {
  std::vector<std::string> words;
  TokenList list;
  for (const std::string& word : settings.stopWords) {
    unicodeTokenizer_.tokenize(word, list);
    if (list.size() == 1) words.emplace_back(list[0]);
  }
  stopWords_ = WordSet(std::move(words));
}

void Analyzer::analyze(std::string_view text, TokenList& out) {
  unicodeTokenizer_.tokenize(text, out);
  if (!stopWords_.empty()) dropStopWords(out);
}

void Analyzer::dropStopWords(TokenList& list) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < list.size(); ++i) {
    const bool isKept = !stopWords_.contains(list[i]);
    list.tokens[kept] = list.tokens[i];
    if (list.keepsSources) list.sources[kept] = list.sources[i];
    kept += static_cast<std::size_t>(isKept);
  }
  list.tokens.resize(kept);
  if (list.keepsSources) list.sources.resize(kept);
}

}  // namespace textlogit
