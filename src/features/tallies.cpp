#include "features/tallies.hpp"

#include <algorithm>

#include "common/error.hpp"

namespace textlogit {
namespace {

/// The sum and the number of the scores that one run has for one feature.
struct Scores {
  std::uint32_t feature = 0;
  float sum = 0;
  float count = 0;
};

}  // namespace

TallyFinder::TallyFinder(const IndexLists& runs, const KeyTable& words)
    : index_(indexPhrases(runs, words)) {
  for (std::size_t run = 1; run < runs.size(); ++run) {
    longest_ = std::max(longest_, runs[run].size());
  }
}

std::vector<std::string> lexiconFeatureNames(std::span<const Lexicon> lexicons,
                                             std::span<const Scope> scopes) {
  std::vector<std::string> names;
  for (const Lexicon& lexicon : lexicons) {
    for (const Scope scope : scopes) names.push_back(readable({lexicon.name, scope}));
  }
  return names;
}

Tallies tallyLexicons(std::span<const Lexicon> lexicons, TextReader& reader, Strings& words,
                      KeyTable& index) {
  Tallies tallies;
  KeyTable runs;
  std::vector<std::vector<Scores>> scoresOfRuns(1);
  std::vector<std::uint32_t> run;
  const auto addPresentText = [&](Scope scope, std::uint32_t feature, float score) {
    run.clear();
    for (std::size_t i = 0; i < reader.size(); ++i) {
      Word word = reader.wordAt(i);
      if (scope != Scope::kPlain) word.scope = scope;
      run.push_back(addWord(word, word.key(), words, index));
    }
    const std::uint32_t number = runs.insert(phraseKey(run, index));
    if (number == tallies.runs.size()) {
      tallies.runs.add(run);
      scoresOfRuns.emplace_back();
    }
    std::vector<Scores>& scores = scoresOfRuns[number];
    if (scores.empty() || scores.back().feature != feature) scores.push_back({feature});
    scores.back().sum += score;
    scores.back().count += 1;
  };

  std::uint32_t feature = 0;
  for (const Lexicon& lexicon : lexicons) {
    for (const Scope scope : reader.possibleScopes()) {
      for (std::size_t i = 0; i < lexicon.entries.size(); ++i) {
        reader.read(lexicon.entries[i]);
        if (reader.size() > Lexicon::kLongestEntry) {
          throw Error("BAD_OPTION", "The lexicon \"" + lexicon.name +
                                        "\" has an entry of more than " +
                                        std::to_string(Lexicon::kLongestEntry) +
                                        " tokens. Give each word or short phrase on its own.");
        }
        if (reader.size() > 0) addPresentText(scope, feature, lexicon.scores[i]);
      }
      ++feature;
    }
  }

  for (const auto& scores : std::span(scoresOfRuns).subspan(1)) {
    for (const Scores& own : scores) {
      tallies.amounts.items.push_back({own.feature, own.sum / own.count});
    }
    tallies.amounts.endList();
  }
  return tallies;
}

}  // namespace textlogit
