#include "features/vocabulary.hpp"

#include "features/gram_cutter.hpp"
#include "features/text_reader.hpp"

namespace textlogit {
namespace {

template <class Item, class KeyOf>
KeyTable indexOf(const Lists<Item>& terms, KeyOf keyOfTerm) {
  KeyTable index(terms.size());
  for (std::size_t i = 1; i < terms.size(); ++i) index.append(keyOfTerm(terms[i]));
  return index;
}

}  // namespace

KeyTable indexWords(const Strings& words) {
  return indexOf(words, [](std::span<const char> word) { return Word::stored(word).key(); });
}

KeyTable indexPhrases(const IndexLists& phrases, const KeyTable& words) {
  return indexOf(phrases,
                 [&](std::span<const std::uint32_t> run) { return phraseKey(run, words); });
}

KeyTable indexGrams(const Strings& grams) {
  return indexOf(grams, [](std::span<const char> gram) { return gramKey(asText(gram)); });
}

}  // namespace textlogit
