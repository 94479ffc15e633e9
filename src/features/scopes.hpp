#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "features/cue_table.hpp"
#include "features/settings.hpp"

namespace textlogit {

/// What the words around a token do to its meaning. A token in a scope is a word of its own, as
/// the textbook's NOT_ prefix makes it.
enum class Scope : std::uint8_t {
  kPlain,
  /// Shortly after a negator, or before one that follows.
  kNegated,
  /// In the part of a sentence before a word such as "but".
  kConceded,
  /// After words such as "if only", and so not said to be the case.
  kWished,
};

/// Turns a token's key into that of the word in this scope, and back.
inline Key toggleScope(Key key, Scope scope) {
  return key ^ (static_cast<Key>(scope) * 0x3C6EF372FE94F82BULL);
}

std::vector<std::string> englishNegators();
std::vector<std::string> englishContrastWords();

/// Finds the scope of each token.
class ScopeFinder {
 public:
  ScopeFinder(const FeatureSettings& settings, Analyzer& analyzer);

  /// The scopes that it can give, `kPlain` first.
  [[nodiscard]] std::span<const Scope> possibleScopes() const { return possible_; }

  /// Turns the tokens' keys into those of words. Any key must follow the last. Returns the scopes
  /// of the first tokens, valid until the next call; the others are plain.
  std::span<Scope> find(Key* keys, std::size_t size);

 private:
  /// Each scope runs on until a cue of a certain role, or of any later one.
  enum Role : std::uint8_t {
    kNone,
    kPostNegator,
    kNegator,
    /// On both lists: it reaches back where its clause has no more tokens.
    kTwoWayNegator,
    kWish,
    kScopeEnd,
    /// The start of a cue that has a gap, up to and with the gap's mark.
    kBeforeGap,
    kClauseEnd,
    kContrast,
    kSentenceEnd,
  };

  std::span<const std::uint32_t> findCandidates(std::span<const Key> tokens);
  [[nodiscard]] Cue cueAt(const std::span<const Key>& tokens, std::size_t start) const;
  void assign(Role role, std::span<const std::string> entries, const TextSettings& settings,
              Analyzer& analyzer);

  std::vector<Scope> possible_{Scope::kPlain};
  /// Its values are roles.
  CueTable cues_;
  Key gap_ = 0;
  /// By the low bits of a token's key, a Bloom filter of the tokens that may follow it in a cue.
  std::vector<std::uint32_t> followers_;
  std::vector<std::uint32_t> candidates_;
  std::vector<Scope> scopes_;
};

}  // namespace textlogit
