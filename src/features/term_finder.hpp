#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/lists.hpp"
#include "features/key_table.hpp"
#include "features/word.hpp"

namespace textlogit {

/// Ends the name of a term that also counts inside longer words: a *part*. No token holds it.
inline constexpr char kPartMark = '\t';

/// The key of a term: a word without accents, or two with a space between, whose key is that of
/// their phrase.
Key keyOfTerm(std::string_view name);

class VectorTerms;

/// Finds the terms of word vectors in a text, in the same way for every language. Training and
/// prediction both look up through it, so its rules are part of the model format.
class TermFinder {
 public:
  explicit TermFinder(std::size_t expected = 0) : index_(expected) {}

  /// The term's number, from 1. A term that comes again keeps the number that it has.
  std::uint32_t add(std::string_view name);

  /// Takes a word without accents. If that is no term, it is cut into the parts whose squared
  /// lengths have the largest sum, and letters that no part covers are passed over. What an
  /// apostrophe sets apart is a word. A word in a scope has no terms, which would carry the plain
  /// word's meaning. With `kept`, a term that has no weights there is no term. The result is valid
  /// until the next call.
  std::span<const std::uint32_t> termsOf(Word bare, VectorTerms* kept = nullptr);

  /// Holds the keys of the pairs, for looking up a text's phrases.
  [[nodiscard]] const KeyTable& index() const { return index_; }

 private:
  /// The best cut of the bytes before some place.
  struct Cut {
    std::uint32_t score = 0;
    /// The last part, or 0 for a byte passed over, and where it starts.
    std::uint32_t term = 0;
    std::uint32_t start = 0;
  };

  KeyTable index_;
  std::vector<std::uint8_t> isPart_{0};
  std::string padded_;
  std::vector<Cut> cuts_;
  std::vector<std::uint32_t> found_;
};

/// The terms of word vectors as a model has them: how they are found, and their weights.
class VectorTerms {
 public:
  virtual ~VectorTerms() = default;

  virtual TermFinder& finder() = 0;
  /// Empty for term 0. Valid until the next call.
  virtual std::span<const Entry> rowOf(std::uint32_t term) = 0;
};

}  // namespace textlogit
