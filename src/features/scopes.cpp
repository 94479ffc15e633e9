#include "features/scopes.hpp"

#include <algorithm>

#include "text/word_set.hpp"

namespace textlogit {
namespace {

constexpr std::size_t kNegatedTokens = 4;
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

ScopeFinder::ScopeFinder(const FeatureSettings& settings, Analyzer& analyzer) {
  if (!settings.negators.empty()) possible_.push_back(Scope::kNegated);
  if (!settings.contrastWords.empty()) possible_.push_back(Scope::kConceded);
  if (possible_.size() == 1) return;
  mayOpen_.resize(kFilterSize);
  words_ = KeyTable(4 * (settings.negators.size() + settings.contrastWords.size()));
  assign(Role::kNegator, settings.negators, analyzer);
  assign(Role::kContrast, settings.contrastWords, analyzer);
  assign(Role::kClauseEnd, splitAtSpaces(", ; : ( ) ..."), analyzer);
  assign(Role::kSentenceEnd, splitAtSpaces(". ! ? 。"), analyzer);
}

void ScopeFinder::assign(Role role, std::span<const std::string> words, Analyzer& analyzer) {
  TokenList tokens;
  for (const std::string& word : words) {
    analyzer.analyze(word, tokens);
    if (tokens.size() == 0) continue;
    const Key key = keyOfPadded(tokens[tokens.size() - 1]);
    if (words_.insert(key) == roles_.size()) roles_.push_back(role);
    if (role == Role::kNegator || role == Role::kContrast) mayOpen_[key % kFilterSize] = 1;
  }
}

void ScopeFinder::find(std::span<Key> words, std::vector<Scope>& scopes) const {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (mayOpen(words[i])) [[unlikely]] {
      open(words, i, scopes);
    }
  }
  for (std::size_t i = 0; i < scopes.size(); ++i) words[i] = toggleScope(words[i], scopes[i]);
}

/// Marks the scope that the token at `at` opens, if any.
void ScopeFinder::open(std::span<const Key> tokens, std::size_t at,
                       std::vector<Scope>& scopes) const {
  const Role role = roleOf(tokens[at]);
  if (role == Role::kNegator) {
    scopes.resize(at + 1);
    const std::size_t end = std::min(at + 1 + kNegatedTokens, tokens.size());
    while (scopes.size() < end && roleOf(tokens[scopes.size()]) == Role::kNone) {
      scopes.push_back(Scope::kNegated);
    }
  } else if (role == Role::kContrast) {
    scopes.resize(at);
    for (; at > 0 && roleOf(tokens[at - 1]) < Role::kContrast; --at) {
      if (scopes[at - 1] == Scope::kPlain) scopes[at - 1] = Scope::kConceded;
    }
  }
}

}  // namespace textlogit
