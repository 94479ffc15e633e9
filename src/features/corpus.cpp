#include "features/corpus.hpp"

#include <algorithm>

namespace textlogit {

void Corpus::useLexicons(Tallies tallies, std::size_t features, bool areFolded) {
  lexicons = std::move(tallies);
  lexiconFinder = TallyFinder(lexicons.runs, index.words);
  lexiconFeatures = features;
  foldsLexicons = areFolded;
}

void Corpus::add(std::string_view text, std::span<const NamedValue> namedValues) {
  reader.read(text);
  sequence_.assign(reader.size() + 2, 0);
  for (std::size_t i = 0; i < reader.size(); ++i) {
    const Key key = reader.keyAt(i);
    sequence_[i + 1] = addWord(reader.wordAt(i), key, vocabulary.words, index.words);
    if (settings.classCounts || reader.counts(key)) words.items.push_back(sequence_[i + 1]);
  }
  words.endList();
  addPhrases();
  addLexiconSums();

  for (const NamedValue& feature : namedValues) {
    if (feature.value != 0)
      named.items.push_back({feature.index, static_cast<float>(feature.value)});
  }
  named.endList();
}

void Corpus::addPhrases() {
  // Looking all of them up first lets the cache misses overlap.
  found_.clear();
  reader.forEachPhrase(
      [&](Key key, std::size_t, std::size_t) { found_.push_back(index.phrases.find(key)); });
  const std::uint32_t* found = found_.data();
  reader.forEachPhrase([&](Key key, std::size_t first, std::size_t length) {
    std::uint32_t number = *found++;
    if (!reader.counts(key)) return;
    if (number == 0) number = index.phrases.insert(key);
    if (number == vocabulary.phrases.size())
      vocabulary.phrases.add(std::span(sequence_).subspan(first, length));
    phrases.items.push_back(number);
  });
  phrases.endList();
}

void Corpus::addLexiconSums() {
  std::vector<Entry>& sums = lexiconSums.items;
  const std::size_t start = sums.size();
  lexiconFinder.forEach(reader, [&](std::uint32_t run, std::size_t first, std::size_t length) {
    // The word's own key has been counted by now, so another stands in for it.
    if (foldsLexicons && (length > 1 || !reader.counts(~reader.keyAt(first)))) return;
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
