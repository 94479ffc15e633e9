#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "features/key_table.hpp"
#include "features/settings.hpp"

namespace textlogit {

/// What the words around a token do to its meaning. A token in a scope is a word of its own, as
/// the textbook's NOT_ prefix makes it.
enum class Scope : std::uint8_t {
  kPlain,
  /// Shortly after a negator.
  kNegated,
  /// In the part of a sentence before a word such as "but".
  kConceded,
};

std::vector<std::string> englishNegators();
std::vector<std::string> englishContrastWords();

/// Finds the scope of each token.
class ScopeFinder {
 public:
  ScopeFinder(const FeatureSettings& settings, Analyzer& analyzer);

  /// The scopes that it can give, `kPlain` first.
  [[nodiscard]] std::span<const Scope> possibleScopes() const { return possible_; }

  /// `scopes` has one place for each word.
  void find(std::span<const Key> words, std::span<Scope> scopes);

 private:
  enum class Role : std::uint8_t { kNone, kNegator, kContrast, kClauseEnd, kSentenceEnd };

  void assign(Role role, std::span<const std::string> words, Analyzer& analyzer);

  std::vector<Scope> possible_{Scope::kPlain};
  KeyTable words_;
  /// By each word's number in `words_`.
  std::vector<Role> roles_{Role::kNone};
  std::vector<std::uint32_t> numbers_;
};

}  // namespace textlogit
