#include "features/vocabulary.hpp"

#include "features/gram_cutter.hpp"
#include "features/text_reader.hpp"

namespace textlogit {
namespace {

/// Only the key of a phrase depends on `words`.
template <class Item>
Steps indexTerms(const Lists<Item>& terms, KeyTable& index, const KeyTable& words,
                 Key (*keyOf)(std::span<const Item>, const KeyTable&)) {
  index = KeyTable(terms.size());
  co_yield pacedLoop(1, terms.size(), [&](std::size_t i) {
    index.append(keyOf(terms[i], words));
    return workOfTerm(terms[i].size());
  });
}

}  // namespace

Steps indexWords(const Strings& words, KeyTable& index) {
  return indexTerms<char>(words, index, index, [](std::span<const char> word, const KeyTable&) {
    return Word::stored(word).key();
  });
}

Steps indexPhrases(const IndexLists& phrases, const KeyTable& words, KeyTable& index) {
  return indexTerms(phrases, index, words, phraseKey);
}

Steps indexGrams(const Strings& grams, KeyTable& index) {
  return indexTerms<char>(grams, index, index, [](std::span<const char> gram, const KeyTable&) {
    return gramKey(asText(gram));
  });
}

}  // namespace textlogit
