#pragma once

#include <string>
#include <vector>

#include "features/text_reader.hpp"
#include "features/vocabulary.hpp"

namespace textlogit {

/// A *tally* is a run of words that adds fixed amounts to some features each time that it occurs:
/// an entry of a lexicon, or a word with its class counts. Runs are numbered from 1.
struct Tallies {
  IndexLists runs{{}, {0, 0}};
  SparseRows amounts{{}, {0, 0}};
};

/// Finds the runs of `Tallies` in a text.
class TallyFinder {
 public:
  Steps prepare(const IndexLists& runs, std::span<const Key> words);

  /// Calls `visit(run, first, length)` for each occurrence, where `first` is a word's position.
  template <class Visit>
  void forEach(std::span<const Key> words, Visit visit) const {
    if (longest_ == 0) return;
    for (std::size_t first = 0; first < words.size(); ++first) {
      Key key = words[first];
      for (std::size_t length = 1;; ++length) {
        if (const std::uint32_t run = index_.find(key); run != 0) visit(run, first, length);
        if (length == longest_ || first + length == words.size()) break;
        key = joinKeys(key, words[first + length]);
      }
    }
  }

 private:
  KeyTable index_;
  std::size_t longest_ = 0;
};

/// A named list of words or short phrases, each with a score.
struct Lexicon {
  static constexpr std::size_t kLongestEntry = 16;

  std::string name;
  std::vector<std::string> entries;
  std::vector<float> scores;
};

/// The name of each feature that `tallyLexicons` fills: one for each lexicon in each scope.
std::vector<std::string> lexiconFeatureNames(std::span<const Lexicon> lexicons,
                                             std::span<const Scope> scopes);

/// Reads the lexicons' entries as text is read, and adds their words to `words` and `index`.
/// Entries of one lexicon that read alike ("Good" and "good") count once, with their mean score.
/// An entry also stands for its other spellings, unless they are entries themselves. If the
/// lexicons `areFolded`, it stands for its spelling without accents alone.
Tallies tallyLexicons(std::span<const Lexicon> lexicons, bool areFolded,
                      const FeatureSettings& settings, Strings& words, KeyTable& index);

}  // namespace textlogit
