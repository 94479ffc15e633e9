#include "features/scopes.hpp"

#include <algorithm>

#include "common/cold.hpp"
#include "text/word_set.hpp"

namespace textlogit {
namespace {

/// How far a negation reaches. This and the marks that end one are part of the model format.
constexpr std::size_t kNegatedTokens = 4;
/// A larger filter would pass fewer plain words, and take more of the cache.
constexpr std::size_t kFilterSize = 1 << 12;

}  // namespace

std::vector<std::string> englishNegators() {
  return splitAtSpaces(
      "not no never cannot nor neither without hardly barely scarcely nothing nobody none n't "
      "ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't shouldn't "
      "wasn't weren't won't wouldn't aint arent cant couldnt didnt doesnt dont hadnt hasnt havent "
      "isnt shouldnt wasnt werent wont wouldnt");
}

std::vector<std::string> englishContrastWords() { return splitAtSpaces("but however"); }

TEXTLOGIT_COLD ScopeFinder::ScopeFinder(const FeatureSettings& settings, Analyzer& analyzer) {
  if (!settings.negators.empty()) possible_.push_back(Scope::kNegated);
  if (!settings.contrastWords.empty()) possible_.push_back(Scope::kConceded);
  if (possible_.size() == 1) return;
  mayOpen_.resize(kFilterSize);
  cues_ = CueTable(4 * (settings.negators.size() + settings.contrastWords.size()));
  const auto add = [&](Role role, std::span<const std::string> entries) {
    assign(role, entries, settings.text, analyzer);
  };
  add(kNegator, settings.negators);
  add(kContrast, settings.contrastWords);
  add(kClauseEnd, splitAtSpaces(", ; : ( ) ..."));
  add(kSentenceEnd, splitAtSpaces(". ! ? 。"));
  if (settings.text.edition == 1) return;
  add(kClauseEnd, splitAtSpaces("but however — – … .. 、 ، ؛ ፣ ፤ ၊"));
  add(kSentenceEnd, splitAtSpaces("¿ ¡ ؟ ۔ । ॥ ። ։ ။ ។"));
}

TEXTLOGIT_COLD void ScopeFinder::assign(Role role, std::span<const std::string> entries,
                                        const TextSettings& settings, Analyzer& analyzer) {
  TokenList tokens;
  for (const std::string& entry : entries) {
    for (const std::string& spelling : settings.spellings(entry)) {
      // Edition 1 takes a phrase for its last word, and sees no stop word.
      const bool isWhole = settings.edition > 1;
      isWhole ? analyzer.analyzeWithStopWords(spelling, tokens)
              : analyzer.analyze(spelling, tokens);
      if (tokens.size() == 0) continue;
      const std::size_t first = isWhole ? 0 : tokens.size() - 1;
      if (role == kNegator || role == kContrast) mayOpen_[keyOf(tokens[first]) % kFilterSize] = 1;
      std::uint32_t& assigned = cues_.add(tokens, first);
      if (assigned == kNone) assigned = role;
    }
  }
}

void ScopeFinder::find(std::span<Key> words, std::vector<Scope>& scopes) const {
  std::size_t lastContrastEnd = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!mayOpen(words[i])) [[likely]] {
      continue;
    }
    const Cue cue = cues_.at(words, i);
    if (cue.value == kNegator) {
      negate(words, cue.end, scopes);
    } else if (cue.value == kContrast) {
      scopes.resize(i);
      for (; i > lastContrastEnd && cues_.valueOf(words[i - 1]) < kContrast; --i) {
        if (scopes[i - 1] == Scope::kPlain) scopes[i - 1] = Scope::kConceded;
      }
      lastContrastEnd = cue.end;
    }
    i = cue.end - 1;
  }
  for (std::size_t i = 0; i < scopes.size(); ++i) words[i] = toggleScope(words[i], scopes[i]);
}

void ScopeFinder::negate(std::span<const Key> tokens, std::size_t start,
                         std::vector<Scope>& scopes) const {
  scopes.resize(start);
  const std::size_t end = std::min(start + kNegatedTokens, tokens.size());
  while (scopes.size() < end && cues_.at(tokens, scopes.size()).value == kNone) {
    scopes.push_back(Scope::kNegated);
  }
}

}  // namespace textlogit
