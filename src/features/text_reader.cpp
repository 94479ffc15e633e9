#include "features/text_reader.hpp"

namespace textlogit {

TextReader::TextReader(const FeatureSettings& settings)
    : wordNgrams_(settings.wordNgrams),
      rawCounts_(settings.rawCounts),
      analyzer_(settings.text),
      finder_(settings, analyzer_) {}

void TextReader::read(std::string_view text, bool keepsSources) {
  tokens_.keepsSources = keepsSources;
  analyzer_.analyze(text, tokens_);

  keys_.resize(size() + 2);
  keys_.front() = keys_.back() = kEmptyKey;
  const std::span<Key> words = std::span(keys_).subspan(1, size());
  for (std::size_t i = 0; i < words.size(); ++i) words[i] = keyOfPadded(tokens_[i]);

  if (scopes_.size() < size()) scopes_.resize(size());
  if (possibleScopes().size() > 1) {
    std::fill_n(scopes_.begin(), size(), Scope::kPlain);
    finder_.find(words, scopes_);
    for (std::size_t i = 0; i < words.size(); ++i) {
      words[i] = Word::toggleScope(words[i], scopes_[i]);
    }
  }
  seen_.restart(keys_.size() * std::max(wordNgrams_.max, 1U));
}

}  // namespace textlogit
