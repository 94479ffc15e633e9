#pragma once

#include <span>
#include <vector>

#include "common/lists.hpp"
#include "features/tallies.hpp"

namespace textlogit {

/// One hand-built feature of a row.
struct NamedValue {
  std::uint32_t index = 0;
  double value = 0;
};

/// Training rows as numbers, read one at a time. No text is kept but the vocabulary.
struct Corpus {
  explicit Corpus(const FeatureSettings& featureSettings)
      : settings(featureSettings), reader(featureSettings) {}

  /// Sets the lexicons, before the first row. Their words must be in the vocabulary already.
  void useLexicons(Tallies tallies, std::size_t features, bool areFolded);

  void add(std::string_view text, std::span<const NamedValue> namedValues);

  /// In how many rows each word occurs; how many times, where every occurrence counts.
  [[nodiscard]] std::vector<std::uint32_t> wordCounts() const {
    return countItems(words, vocabulary.words.size());
  }

  [[nodiscard]] std::size_t size() const { return words.size(); }

  FeatureSettings settings;
  TextReader reader;
  Vocabulary vocabulary;
  VocabularyIndex index;

  Tallies lexicons;
  TallyFinder lexiconFinder;
  std::size_t lexiconFeatures = 0;
  /// Folded lexicons score single words, each counted as the word itself is.
  bool foldsLexicons = false;

  /// For each row: the words and phrases that count, the named values, and the lexicons' sums.
  IndexLists words;
  IndexLists phrases;
  SparseRows named;
  SparseRows lexiconSums;

 private:
  void addPhrases();
  void addLexiconSums();

  /// The present text's word numbers, between two edges.
  std::vector<std::uint32_t> sequence_;
  std::vector<std::uint32_t> found_;
};

}  // namespace textlogit
