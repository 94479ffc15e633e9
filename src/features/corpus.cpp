#include "features/corpus.hpp"

#include <algorithm>

#include "common/scratch.hpp"

namespace textlogit {

void Corpus::useLexicons(Tallies tallies, std::size_t features, bool areFolded) {
  lexicons = std::move(tallies);
  lexiconFinder = TallyFinder(lexicons.runs, index.words);
  lexiconFeatures = features;
  foldsLexicons = areFolded;
}

void Corpus::add(std::string_view text, std::span<const NamedValue> namedValues) {
  reader.read(text);
  const std::span<const Key> keys = reader.wordKeys();
  sequence_.assign(keys.size() + 2, 0);
  index.words.findAll(keys, &sequence_[1]);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    std::uint32_t& number = sequence_[i + 1];
    if (number == 0) number = addWord(reader.wordAt(i), keys[i], vocabulary.words, index.words);
    if (settings.classCounts || reader.wordCounts()[i] != 0) words.items.push_back(number);
  }
  words.endList();
  addPhrases();
  addLexiconSums();

  for (const NamedValue& feature : namedValues) {
    if (feature.value != 0) {
      named.items.push_back({feature.index, static_cast<float>(feature.value)});
    }
  }
  named.endList();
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
  lexiconFinder.forEach(reader, [&](std::uint32_t run, std::size_t first, std::size_t length) {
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
  lexiconSums.endList();
}

}  // namespace textlogit
