#include "features/scopes.hpp"

#include <algorithm>

#include "common/cold.hpp"
#include "common/scratch.hpp"
#include "text/ascii.hpp"
#include "text/word_set.hpp"

namespace textlogit {
namespace {

/// How many tokens each kind of cue reaches, and the gap in a cue. These and the marks that end a
/// scope are part of the model format.
constexpr std::size_t kNegatedTokens = 4;
constexpr std::size_t kPostNegatedTokens = 3;
constexpr std::size_t kWishedTokens = 10;
constexpr std::size_t kLongestGap = 6;
/// Stands for the gap, as the last token but one of a cue.
constexpr std::string_view kGap = "...";
/// A larger filter would pass fewer plain words, and take more of the cache.
constexpr std::size_t kFilterSize = 1 << 11;

std::uint32_t bitOf(Key follower) { return 1U << follower % 32; }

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
  const std::size_t negators = settings.negators.size() + settings.postNegators.size();
  if (negators > 0) possible_.push_back(Scope::kNegated);
  if (!settings.contrastWords.empty()) possible_.push_back(Scope::kConceded);
  if (!settings.wishes.empty()) possible_.push_back(Scope::kWished);
  if (possible_.size() == 1) return;
  followers_.resize(kFilterSize);
  gap_ = keyOf(kGap);
  cues_ = CueTable(4 * (negators + settings.contrastWords.size() + settings.wishes.size()));
  const auto add = [&](Role role, std::span<const std::string> entries) {
    assign(role, entries, settings.text, analyzer);
  };
  add(kNegator, settings.negators);
  add(kPostNegator, settings.postNegators);
  add(kContrast, settings.contrastWords);
  add(kWish, settings.wishes);
  add(kScopeEnd, settings.scopeEnds);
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
      if (role != kClauseEnd && role != kSentenceEnd) {
        const bool goesOn = first + 1 < tokens.size() && tokens[first + 1] != kGap;
        followers_[keyOf(tokens[first]) % kFilterSize] |=
            goesOn ? bitOf(keyOf(tokens[first + 1])) : UINT32_MAX;
      }
      std::uint32_t& assigned = cues_.add(tokens, first);
      if (assigned == kNegator && role == kPostNegator) assigned = kTwoWayNegator;
      if (assigned == kNone) assigned = role;
      if (tokens.size() > first + 2 && tokens[tokens.size() - 2] == kGap) {
        tokens.tokens.pop_back();
        cues_.add(tokens) = kBeforeGap;
      }
    }
  }
}

/// A cue with a gap goes before the one with which it starts. Only a scope's end takes in its gap.
Cue ScopeFinder::cueAt(const std::span<const Key>& tokens, std::size_t start) const {
  const Cue cue = cues_.at(tokens, start);
  Key key = tokens[start];
  for (std::size_t i = start + 1; i < cue.end; ++i) key = joinKeys(key, tokens[i]);
  key = joinKeys(key, gap_);
  if (cues_.valueOf(key) != kBeforeGap) return cue;
  const std::size_t end = std::min(cue.end + kLongestGap + 1, tokens.size());
  for (std::size_t i = cue.end; i < end && cues_.valueOf(tokens[i]) < kClauseEnd; ++i) {
    const std::uint32_t role = cues_.valueOf(joinKeys(key, tokens[i]));
    if (role != kNone) return {role, role == kScopeEnd ? i + 1 : cue.end};
  }
  return cue;
}

/// The places where a cue may start that is more than a mark. Finding them takes no branch.
std::span<const std::uint32_t> ScopeFinder::findCandidates(std::span<const Key> tokens) {
  std::uint32_t* const places = roomIn(candidates_, tokens.size()).data();
  const std::uint32_t* const followers = followers_.data();
  const Key* const keys = tokens.data();
  std::size_t count = 0;
  for (std::uint32_t i = 0; i < tokens.size(); ++i) {
    places[count] = i;
    count += static_cast<std::size_t>((followers[keys[i] % kFilterSize] & bitOf(keys[i + 1])) != 0);
  }
  return {places, count};
}

std::span<Scope> ScopeFinder::find(Key* keys, std::size_t size) {
  const std::span<const Key> words(keys, size);
  Scope* const scopes = roomIn(scopes_, size + kChunkSize).data();
  std::size_t marked = 0;
  const auto markUpTo = [&](std::size_t end) {
    if (end > marked) clearChunks(scopes + marked, end - marked);
    marked = end;
  };
  std::size_t lastCueEnd = 0;
  std::size_t lastContrastEnd = 0;
  for (const std::size_t i : findCandidates(words)) {
    if (i < lastCueEnd) continue;
    const Cue cue = cueAt(words, i);
    std::uint32_t role = cue.value;
    std::size_t end = cue.end;
    if (role == kNone) continue;
    if (role == kTwoWayNegator) {
      role = end < words.size() && cues_.valueOf(words[end]) < kClauseEnd ? kNegator : kPostNegator;
    }
    // Marks the plain tokens before the cue, back to `first` or to one of the role `limit` or
    // later.
    const auto markBack = [&](Scope scope, std::size_t first, Role limit) {
      markUpTo(i);
      for (std::size_t j = i; j > first && cues_.valueOf(words[j - 1]) < limit; --j) {
        if (scopes[j - 1] == Scope::kPlain) scopes[j - 1] = scope;
      }
    };
    // Marks up to `reach` tokens after it, until a cue of the role `limit` or later.
    const auto markOn = [&](Scope scope, std::size_t reach, Role limit) {
      markUpTo(end);
      const std::size_t last = std::min(end + reach, words.size());
      while (marked < last && cues_.at(words, marked).value < limit) scopes[marked++] = scope;
    };
    if (role == kNegator) {
      markOn(Scope::kNegated, kNegatedTokens, kNegator);
    } else if (role == kPostNegator && i >= marked) {
      markBack(Scope::kNegated, i - std::min(i - lastCueEnd, kPostNegatedTokens), kClauseEnd);
    } else if (role == kWish) {
      markOn(Scope::kWished, kWishedTokens, kClauseEnd);
      end = marked;
    } else if (role == kContrast) {
      markBack(Scope::kConceded, lastContrastEnd, kContrast);
      lastContrastEnd = end;
    }
    lastCueEnd = end;
  }
  for (std::size_t i = 0; i < marked; ++i) keys[i] = toggleScope(keys[i], scopes[i]);
  return {scopes, marked};
}

}  // namespace textlogit
