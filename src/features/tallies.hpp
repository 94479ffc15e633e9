#pragma once

#include <string>
#include <vector>

#include "features/text_reader.hpp"
#include "features/vocabulary.hpp"

namespace textlogit {

/// Runs of words that add fixed amounts to some features each time that they occur. Lexicons and
/// the course's class counts are both of this kind. Runs are numbered from 1.
struct Tallies {
  IndexLists runs{{}, {0, 0}};
  SparseRows amounts{{}, {0, 0}};
};

/// Finds the runs of `Tallies` in a text.
class TallyFinder {
 public:
  TallyFinder() = default;
  TallyFinder(const IndexLists& runs, const KeyTable& words);

  /// Calls `visit(run, first, length)` for each occurrence, where `first` is a word's position.
  template <class Visit>
  void forEach(const TextReader& text, Visit visit) const {
    if (longest_ == 0) return;
    for (std::size_t first = 0; first < text.size(); ++first) {
      Key key = text.wordKeys()[first];
      for (std::size_t length = 1;; ++length) {
        if (const std::uint32_t run = index_.find(key); run != 0) visit(run, first, length);
        if (length == longest_ || first + length == text.size()) break;
        key = extendKey(key, text.wordKeys()[first + length]);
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
Tallies tallyLexicons(std::span<const Lexicon> lexicons, TextReader& reader, Strings& words,
                      KeyTable& index);

}  // namespace textlogit
