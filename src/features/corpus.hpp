#pragma once

#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "common/design.hpp"
#include "common/error.hpp"
#include "features/general_forms.hpp"
#include "features/named_values.hpp"
#include "features/tallies.hpp"

namespace textlogit {

/// The package has checked this already, but a native caller may not have.
inline void requireFinite(std::span<const NamedValue> values) {
  bool areFinite = true;
  for (const NamedValue& feature : values) areFinite &= std::isfinite(feature.value);
  if (!areFinite) throw Error("BAD_ARGUMENT", "Expected each feature to be a finite number.");
}

/// Training rows as numbers, read one at a time. No text is kept but the vocabulary.
struct Corpus {
  explicit Corpus(const FeatureSettings& featureSettings)
      : settings(featureSettings), reader(featureSettings), generalForms_(featureSettings) {}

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

  /// For each row: the words that count and their general forms, which may repeat; the phrases
  /// that count; the named values; and the lexicons' sums.
  IndexLists words;
  IndexLists phrases;
  NamedRows named;
  SparseRows lexiconSums;
  /// With word vectors, each row's sum of them.
  DenseBlock vectors;

 private:
  /// The numbers of a word's general forms, the bare one first; 0 for one that it lacks.
  using FormNumbers = std::array<std::uint32_t, 3>;

  FormNumbers formsOf(std::uint32_t number, std::size_t place);
  void addPhrases();
  void addLexiconSums();

  GeneralForms generalForms_;
  /// For each word, the place of its forms in `forms_`: 0 until it is met, and 1 if it has none.
  std::vector<std::uint32_t> placeOfForms_;
  std::vector<FormNumbers> forms_ = std::vector<FormNumbers>(2);
  /// The numbers of the present text's bare words, between two edges.
  std::vector<std::uint32_t> sequence_;
  std::vector<std::uint32_t> found_;
};

}  // namespace textlogit
