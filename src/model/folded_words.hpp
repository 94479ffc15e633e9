#pragma once

#include <vector>

#include "features/gram_cutter.hpp"
#include "features/term_finder.hpp"
#include "features/text_reader.hpp"
#include "features/vocabulary.hpp"
#include "model/parameters.hpp"
#include "model/term_rows.hpp"

namespace textlogit {

/// A model's terms, by key.
struct TermIndex {
  TermRows words, phrases, grams;
};

/// For each word that has been met, known or not, one row: its own weights plus those of its
/// n-grams, its general forms and its terms of the word vectors.
///
/// A row depends on its word alone, so what was read before changes only the speed. The room is in
/// proportion to the model's size; once it is full, all rows are dropped and met afresh.
class FoldedWords {
 public:
  /// All three must outlive this. `vectorTerms` is null for a model without any.
  FoldedWords(const Parameters& model, const TermIndex& index, VectorTerms* vectorTerms);

  /// In lanes. A row has a weight for each output, and then the word's squared norm.
  [[nodiscard]] std::size_t width() const { return rows_.width(); }

  /// Adds to `sum` the rows of the text's words that count, and has its phrases counted. Returns
  /// how many of its tokens are known: the model has the word or a general form of it, in this
  /// scope or outside any, or a vector for it.
  std::size_t add(TextReader& text, Lane* sum);

  /// Valid until the next call.
  const float* rowOf(Word word, Key key);

 private:
  /// The number of the last text in which a word was met, doubled; plus 1 if the word is known.
  using Mark = std::uint16_t;

  /// The mark of an unknown word in a new text, which is above all others.
  Mark nextMark();
  /// Drops all rows unless there is room for this many more.
  void makeRoom(std::size_t words);
  /// Fills `numbers` with those of the words from `start` on, for which there must be room.
  void findRows(const TextReader& text, std::size_t start, std::span<std::uint32_t> numbers);
  std::uint32_t fold(const Word& word, Key key);
  bool addWithForms(const Word& word, Key key, Lane* row);
  bool addWord(const Word& word, Key key, std::string_view bare, Lane* row);
  bool addVectorTerms(Word word, Lane* row);
  void addGramsOfLongWord(Lane* row);

  const Parameters& model_;
  const TermIndex& index_;
  VectorTerms* vectorTerms_;
  KeyTable met_;
  /// By each word's number in `met_`.
  LaneRows rows_;
  std::vector<Mark> marks_;
  Mark lastMark_ = 0;
  std::size_t mostRows_;
  GeneralForms forms_;
  GramCutter cutter_;
};

}  // namespace textlogit
