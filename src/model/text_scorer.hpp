#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "common/lanes.hpp"
#include "features/gram_cutter.hpp"
#include "features/text_reader.hpp"
#include "features/vocabulary.hpp"
#include "model/parameters.hpp"

namespace textlogit {

/// The part of the logits that comes from words, phrases and character n-grams.
///
/// A known word's n-grams are folded into one row when it is first met, so a text costs one look-up
/// a word and one a phrase. Only unknown words are cut into n-grams.
class TextScorer {
 public:
  /// `model` must outlive the scorer.
  explicit TextScorer(const Parameters& model);

  /// Adds the present text's part to `logits`, and returns how many of its tokens are known.
  std::size_t score(const TextReader& text, Eigen::VectorXd& logits);

  /// Adds to each word's share what it gives to one label. A term's weight is split evenly among
  /// its occurrences, and a phrase's among its words.
  void explain(const TextReader& text, LabelOutput label, std::span<double> shares);

  /// The weight of a word, its n-grams included, and its size.
  std::pair<double, double> weigh(Word word, std::uint32_t number, LabelOutput label);

  [[nodiscard]] const VocabularyIndex& index() const { return index_; }

 private:
  /// A row has a number for each output, then a word's size, padded to whole lanes.
  using Row = std::span<Lane>;

  static float& at(Row row, std::size_t i) { return floatsOf(row)[i]; }
  [[nodiscard]] Lanes denseCopy(const SparseRows& rows) const;
  void addRows(const Lanes& dense, const SparseRows& sparse, std::span<const std::uint32_t> numbers,
               Row sum) const;
  void addFolded(Word word, std::uint32_t number, Row sum);
  /// Makes sure of the word's dense row. False if it has none.
  bool fold(Word word, std::uint32_t number);

  const Parameters& model_;
  VocabularyIndex index_;
  GramCutter cutter_;
  std::size_t outputs_;
  std::size_t lanes_;
  /// Dense rows: for all phrases and n-grams if rows are short, and for the commonest words.
  Lanes words_, phrases_, grams_;
  std::size_t foldedWords_ = 0;
  std::vector<std::uint8_t> isFolded_;
  Lanes wordSum_, phraseSum_;
  std::vector<std::uint32_t> wordNumbers_, phraseNumbers_, gramNumbers_;
};

}  // namespace textlogit
