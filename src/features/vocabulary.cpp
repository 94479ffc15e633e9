#include "features/vocabulary.hpp"

#include "common/cold.hpp"
#include "features/gram_cutter.hpp"
#include "features/text_reader.hpp"

namespace textlogit {
namespace {

/// `keyOfTerm` is copied into the job.
template <class Item, class KeyOf>
TEXTLOGIT_COLD Steps listKeys(const Lists<Item>& terms, std::vector<Key>& keys, KeyOf keyOfTerm) {
  keys = std::vector<Key>(terms.size());
  keys[0] = kEmptyKey;
  co_yield pacedLoop(1, terms.size(), [&](std::size_t i) {
    keys[i] = keyOfTerm(terms[i]);
    return workOfTerm(terms[i].size());
  });
}

}  // namespace

Steps listWordKeys(const Strings& words, std::vector<Key>& keys) {
  return listKeys(words, keys, [](std::span<const char> word) { return Word::stored(word).key(); });
}

Steps listPhraseKeys(const IndexLists& phrases, std::span<const Key> words,
                     std::vector<Key>& keys) {
  return listKeys(phrases, keys,
                  [words](std::span<const std::uint32_t> run) { return phraseKey(run, words); });
}

Steps listGramKeys(const Strings& grams, std::vector<Key>& keys) {
  return listKeys(grams, keys, [](std::span<const char> gram) { return gramKey(asText(gram)); });
}

}  // namespace textlogit
