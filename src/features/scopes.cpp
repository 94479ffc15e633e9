#include "features/scopes.hpp"

#include <algorithm>

#include "common/scratch.hpp"

namespace textlogit {
namespace {

constexpr std::size_t kNegatedTokens = 4;

std::vector<std::string> split(std::string_view words) {
  std::vector<std::string> list;
  for (std::size_t start = 0; start < words.size();) {
    const std::size_t end = std::min(words.find(' ', start), words.size());
    list.emplace_back(words.substr(start, end - start));
    start = end + 1;
  }
  return list;
}

}  // namespace

std::vector<std::string> englishNegators() {
  return split(
      "not no never cannot nor neither without hardly barely scarcely nothing nobody none n't "
      "ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't shouldn't "
      "wasn't weren't won't wouldn't aint arent cant couldnt didnt doesnt dont hadnt hasnt havent "
      "isnt shouldnt wasnt werent wont wouldnt");
}

std::vector<std::string> englishContrastWords() { return split("but however"); }

ScopeFinder::ScopeFinder(const FeatureSettings& settings, Analyzer& analyzer) {
  if (!settings.negators.empty()) possible_.push_back(Scope::kNegated);
  if (!settings.contrastWords.empty()) possible_.push_back(Scope::kConceded);
  if (possible_.size() == 1) return;
  words_ = KeyTable(4 * (settings.negators.size() + settings.contrastWords.size()));
  assign(Role::kNegator, settings.negators, analyzer);
  assign(Role::kContrast, settings.contrastWords, analyzer);
  assign(Role::kClauseEnd, split(", ; : ( ) ..."), analyzer);
  assign(Role::kSentenceEnd, split(". ! ? 。"), analyzer);
}

void ScopeFinder::assign(Role role, std::span<const std::string> words, Analyzer& analyzer) {
  TokenList tokens;
  for (const std::string& word : words) {
    analyzer.analyze(word, tokens);
    if (tokens.size() == 0) continue;
    if (words_.insert(keyOfPadded(tokens[tokens.size() - 1])) == roles_.size()) {
      roles_.push_back(role);
    }
  }
}

void ScopeFinder::find(std::span<const Key> words, std::span<Scope> scopes) {
  std::uint32_t* const numbers = roomIn(numbers_, words.size()).data();
  words_.findAll(words, numbers);
  const Role* const roles = roles_.data();
  std::size_t sentenceStart = 0;
  std::size_t negatedEnd = 0;
  // Selections in place of branches: which word comes next cannot be foreseen.
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Role role = roles[numbers[i]];
    negatedEnd *= static_cast<std::size_t>(role == Role::kNone);
    scopes[i] = i < negatedEnd ? Scope::kNegated : Scope::kPlain;
    negatedEnd = role == Role::kNegator ? i + 1 + kNegatedTokens : negatedEnd;
    if (role == Role::kContrast) [[unlikely]] {
      for (Scope& scope : scopes.subspan(sentenceStart, i - sentenceStart)) {
        if (scope == Scope::kPlain) scope = Scope::kConceded;
      }
      sentenceStart = i + 1;
    }
    sentenceStart = role == Role::kSentenceEnd ? i + 1 : sentenceStart;
  }
}

}  // namespace textlogit
