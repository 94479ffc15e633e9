#pragma once

#include <span>

#include "common/lists.hpp"
#include "common/steps.hpp"
#include "features/key_table.hpp"
#include "features/word.hpp"

namespace textlogit {

/// The words, phrases and character n-grams that a model knows. Each kind is numbered from 1,
/// after an empty item that stands for "unknown" and, inside a phrase, for the edge of the text.
struct Vocabulary {
  /// As `Word::storeIn` writes them.
  Strings words{{}, {0, 0}};
  /// Runs of word numbers.
  IndexLists phrases{{}, {0, 0}};
  Strings grams{{}, {0, 0}};
};

/// Finds the number of a word, a phrase or an n-gram from its key.
struct VocabularyIndex {
  KeyTable words;
  KeyTable phrases;
  KeyTable grams;
};

/// Each fills `keys` with those of the terms, by number.
Steps listWordKeys(const Strings& words, std::vector<Key>& keys);
Steps listPhraseKeys(const IndexLists& phrases, std::span<const Key> words, std::vector<Key>& keys);
Steps listGramKeys(const Strings& grams, std::vector<Key>& keys);

/// The word's number, after adding it to both if it is new.
inline std::uint32_t addWord(Word word, Key key, Strings& words, KeyTable& index) {
  const std::uint32_t number = index.insert(key);
  if (number == words.size()) word.storeIn(words);
  return number;
}

}  // namespace textlogit
