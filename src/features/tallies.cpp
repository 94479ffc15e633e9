#include "features/tallies.hpp"

#include <algorithm>

#include "common/cold.hpp"
#include "common/error.hpp"

namespace textlogit {
namespace {

/// The sum and the number of the scores that one run has for one feature.
struct Scores {
  std::uint32_t feature = 0;
  float sum = 0;
  float count = 0;
  /// They are those of entries that are spelt so, which outrank other spellings.
  bool areOwn = false;
};

}  // namespace

TEXTLOGIT_COLD Steps TallyFinder::prepare(const IndexLists& runs, std::span<const Key> words) {
  for (std::size_t run = 1; run < runs.size(); ++run) {
    longest_ = std::max(longest_, runs[run].size());
  }
  std::vector<Key> keys;
  co_yield listPhraseKeys(runs, words, keys);
  co_yield index_.assign(keys);
}

std::vector<std::string> lexiconFeatureNames(std::span<const Lexicon> lexicons,
                                             std::span<const Scope> scopes) {
  std::vector<std::string> names;
  for (const Lexicon& lexicon : lexicons) {
    for (const Scope scope : scopes) names.push_back(readable({lexicon.name, scope}));
  }
  return names;
}

TEXTLOGIT_COLD Tallies tallyLexicons(std::span<const Lexicon> lexicons, bool areFolded,
                                     const FeatureSettings& settings, Strings& words,
                                     KeyTable& index) {
  TextReader reader(settings);
  Tallies tallies;
  KeyTable runs;
  std::vector<std::vector<Scores>> scoresOfRuns(1);
  std::vector<std::uint32_t> run;
  const auto addPresentText = [&](Scope scope, std::uint32_t feature, float score, bool isOwn) {
    run.clear();
    for (std::size_t i = 0; i < reader.size(); ++i) {
      Word word = reader.wordAt(i);
      if (scope != Scope::kPlain) word.scope = scope;
      run.push_back(addWord(word, word.key(), words, index));
    }
    const std::uint32_t number = runs.insert(phraseKey(run, index.keys()));
    if (number == tallies.runs.size()) {
      tallies.runs.add(run);
      scoresOfRuns.emplace_back();
    }
    std::vector<Scores>& scores = scoresOfRuns[number];
    if (scores.empty() || scores.back().feature != feature) scores.push_back({feature});
    if (scores.back().areOwn && !isOwn) return;
    if (isOwn && !scores.back().areOwn) scores.back() = {feature, 0, 0, true};
    scores.back().sum += score;
    scores.back().count += 1;
  };

  std::uint32_t feature = 0;
  for (const Lexicon& lexicon : lexicons) {
    for (const Scope scope : reader.possibleScopes()) {
      for (std::size_t i = 0; i < lexicon.entries.size(); ++i) {
        const std::vector<std::string> spellings = settings.text.spellings(lexicon.entries[i]);
        for (std::size_t k = areFolded ? spellings.size() - 1 : 0; k < spellings.size(); ++k) {
          reader.read(spellings[k]);
          if (reader.size() > Lexicon::kLongestEntry) {
            throw Error("BAD_OPTION", "The lexicon \"" + lexicon.name +
                                          "\" has an entry of more than " +
                                          std::to_string(Lexicon::kLongestEntry) +
                                          " tokens. Give each word or short phrase on its own.");
          }
          if (reader.size() > 0) addPresentText(scope, feature, lexicon.scores[i], k == 0);
        }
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
