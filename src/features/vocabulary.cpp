#include "features/vocabulary.hpp"

#include "common/cold.hpp"
#include "features/gram_cutter.hpp"
#include "features/text_reader.hpp"

namespace textlogit {
namespace {

/// `keyOfTerm` is copied into the job.
template <class Item, class KeyOf>
TEXTLOGIT_COLD Steps indexTerms(const Lists<Item>& terms, KeyTable& index, KeyOf keyOfTerm) {
  index = KeyTable(terms.size());
  co_yield pacedLoop(1, terms.size(), [&](std::size_t i) {
    index.append(keyOfTerm(terms[i]));
    return workOfTerm(terms[i].size());
  });
}

}  // namespace

Steps indexWords(const Strings& words, KeyTable& index) {
  return indexTerms(words, index,
                    [](std::span<const char> word) { return Word::stored(word).key(); });
}

Steps indexPhrases(const IndexLists& phrases, const KeyTable& words, KeyTable& index) {
  return indexTerms(phrases, index,
                    [&words](std::span<const std::uint32_t> run) { return phraseKey(run, words); });
}

Steps indexGrams(const Strings& grams, KeyTable& index) {
  return indexTerms(grams, index, [](std::span<const char> gram) { return gramKey(asText(gram)); });
}

}  // namespace textlogit
