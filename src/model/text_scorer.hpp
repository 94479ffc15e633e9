#pragma once

#include <memory>
#include <span>
#include <vector>

#include "features/text_reader.hpp"
#include "model/folded_words.hpp"
#include "model/term_rows.hpp"

namespace textlogit {

/// The part of the logits that comes from words, phrases and character n-grams. A text costs one
/// look-up a word and one a phrase.
class TextScorer {
 public:
  /// `model` must outlive the scorer. `vectorTerms` stand in for those that it lacks, if given.
  TextScorer(const Parameters& model, std::unique_ptr<VectorTerms> vectorTerms);

  /// Takes the keys of the model's words. Must end before any other call.
  Steps prepare(std::span<const Key> words);

  /// Writes the present text's part of the logits, and returns how many of its tokens are known.
  /// The text need not be counted, and afterwards its phrases are.
  std::size_t score(TextReader& text, Lanes& logits);

  /// What each word gives to one label. A term's weight is split evenly among its occurrences, and
  /// a phrase's among its words.
  std::vector<double> explain(const TextReader& text, LabelOutput label);

  /// The weight of a word, its n-grams and general forms included, and its squared norm.
  std::pair<double, double> weigh(Word word, Key key, LabelOutput label);

  /// Gives back the room that long texts took.
  void releaseScratch() { phraseNumbers_ = std::vector<std::uint32_t>(); }

  [[nodiscard]] const TermIndex& index() const { return index_; }

 private:
  void addVectorPairs(const Key* phrases, std::size_t size, Lane* sum);
  /// Returns its place in `pairRows_`.
  std::uint32_t addPairRow(std::uint32_t pair);

  const Parameters& model_;
  std::size_t outputs_;
  TermIndex index_;
  /// Null for a model without any.
  std::unique_ptr<VectorTerms> vectorTerms_;
  FoldedWords words_;
  /// Dense copies of the rows of the vectors' pairs that have been met, and by term, their places.
  LaneRows pairRows_;
  std::vector<std::uint32_t> placesOfPairs_;
  std::uint32_t pairsMet_ = 0;
  Lanes wordSum_, phraseSum_;
  std::vector<std::uint32_t> phraseNumbers_;
};

}  // namespace textlogit
