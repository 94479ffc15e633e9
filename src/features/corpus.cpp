#include "features/corpus.hpp"

#include <algorithm>

#include "common/cold.hpp"
#include "common/scratch.hpp"

namespace textlogit {

TEXTLOGIT_COLD void Corpus::useLexicons(Tallies tallies, std::size_t features, bool areFolded) {
  lexicons = std::move(tallies);
  lexiconFinder.prepare(lexicons.runs, index.words.keys()).finish();
  lexiconFeatures = features;
  foldsLexicons = areFolded;
}

void Corpus::add(std::string_view text, std::span<const NamedValue> namedValues) {
  requireFinite(namedValues);
  reader.read(text);
  const std::span<const Key> keys = reader.wordKeys();
  sequence_.assign(keys.size() + 2, 0);
  index.words.findAll(keys, &sequence_[1]);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    std::uint32_t& number = sequence_[i + 1];
    if (number == 0) number = addWord(reader.wordAt(i), keys[i], vocabulary.words, index.words);
    const bool counts = settings.classCounts || reader.wordCounts()[i] != 0;
    if (counts) words.items.push_back(number);
    if (number < placeOfForms_.size() && placeOfForms_[number] == 1) continue;
    const FormNumbers forms = formsOf(number, i);
    for (const std::uint32_t form : forms) {
      if (counts && form != 0) words.items.push_back(form);
    }
    if (forms[0] != 0) number = forms[0];
  }
  words.endList();
  addPhrases();
  if (lexiconFeatures > 0) addLexiconSums();
  lexiconSums.endList();
  named.add(namedValues);
}

/// The word with that number stands at `place` in the present text.
Corpus::FormNumbers Corpus::formsOf(std::uint32_t number, std::size_t place) {
  std::uint32_t& known = roomIn(placeOfForms_, number + 1).back();
  if (known != 0) return forms_[known];
  known = 1;
  if (!generalForms_.mayHaveAny(reader.wordAt(place).token)) return {};
  const auto numberOf = [&](Word form) {
    return form.token.empty() ? 0 : addWord(form, form.key(), vocabulary.words, index.words);
  };
  const auto [bare, shape, roughShape] = generalForms_.of(reader.wordAt(place));
  const FormNumbers numbers{numberOf(bare), numberOf(shape), numberOf(roughShape)};
  if (numbers != FormNumbers{}) {
    known = static_cast<std::uint32_t>(forms_.size());
    forms_.push_back(numbers);
  }
  return numbers;
}

void Corpus::addPhrases() {
  const std::span<const Key> keys = reader.phraseKeys();
  std::uint32_t* const found = roomIn(found_, keys.size()).data();
  index.phrases.findAll(keys, found);
  reader.forEachPhrase([&](std::size_t phrase, std::size_t first, std::size_t length) {
    if (reader.countOfPhrase(phrase) == 0) return;
    const std::uint32_t number =
        found[phrase] != 0 ? found[phrase] : index.phrases.insert(keys[phrase]);
    if (number == vocabulary.phrases.size()) {
      vocabulary.phrases.add(std::span(sequence_).subspan(first, length));
    }
    phrases.items.push_back(number);
  });
  phrases.endList();
}

void Corpus::addLexiconSums() {
  std::vector<Entry>& sums = lexiconSums.items;
  const std::size_t start = sums.size();
  // A folded score goes into the weight of the bare word, which all its spellings share.
  const std::span<const Key> keys = foldsLexicons ? reader.bareKeys() : reader.wordKeys();
  lexiconFinder.forEach(keys, [&](std::uint32_t run, std::size_t first, std::size_t length) {
    if (foldsLexicons && (length > 1 || reader.wordCounts()[first] == 0)) return;
    for (const Entry amount : lexicons.amounts[run]) {
      const auto sum = std::find_if(sums.begin() + static_cast<std::ptrdiff_t>(start), sums.end(),
                                    [&](Entry other) { return other.index == amount.index; });
      if (sum == sums.end()) {
        sums.push_back(amount);
      } else {
        sum->value += amount.value;
      }
    }
  });
}

}  // namespace textlogit
