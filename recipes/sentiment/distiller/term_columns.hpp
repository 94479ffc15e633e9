#pragma once

#include <Eigen/SparseCore>
#include <string_view>
#include <vector>

#include "features/general_forms.hpp"
#include "features/gram_cutter.hpp"
#include "features/text_reader.hpp"
#include "features/vocabulary.hpp"
#include "model/parameters.hpp"

namespace textlogit {

/// A column for each term of a model: its words, then its phrases, then its character n-grams.
class TermColumns {
 public:
  explicit TermColumns(const Parameters& model)
      : reader_(model.settings), forms_(model.settings), cutter_(model.settings) {
    std::vector<Key> keys;
    listWordKeys(model.words.names, keys).finish();
    words_.assign(keys).finish();
    listPhraseKeys(model.phrases.names, words_.keys(), keys).finish();
    phrases_.assign(keys).finish();
    listGramKeys(model.grams.names, keys).finish();
    grams_.assign(keys).finish();
  }

  [[nodiscard]] Eigen::Index firstPhrase() const { return std::ssize(words_.keys()); }
  [[nodiscard]] Eigen::Index firstGram() const {
    return firstPhrase() + std::ssize(phrases_.keys());
  }
  [[nodiscard]] Eigen::Index size() const { return firstGram() + std::ssize(grams_.keys()); }

  /// What the model multiplies each term's weights by, to score the text.
  Eigen::SparseVector<float> valuesOf(std::string_view text) {
    Eigen::SparseVector<float> ofWords(size());
    Eigen::SparseVector<float> ofPhrases(size());
    reader_.read(text);
    double squaredNorm = 0;
    for (std::size_t i = 0; i < reader_.size(); ++i) {
      const Word word = reader_.wordAt(i);
      const auto [bare, shape, roughShape] = forms_.of(word);
      for (const Word form : {word, bare, shape, roughShape}) {
        if (reader_.wordCounts()[i] == 0 || form.token.empty()) continue;
        squaredNorm += cutter_.cut(form);
        count(0, words_.find(form.key()), ofWords);
        for (const Key key : cutter_.keys()) count(firstGram(), grams_.find(key), ofWords);
      }
    }
    const std::span<const Key> phrases = reader_.countedPhraseKeys();
    for (const Key key : phrases) count(firstPhrase(), phrases_.find(key), ofPhrases);
    const RowNorm norm = reader_.norm();
    return static_cast<float>(norm.wordFactor(squaredNorm)) * ofWords +
           static_cast<float>(norm.phraseFactor(static_cast<double>(phrases.size()))) * ofPhrases;
  }

 private:
  static void count(Eigen::Index first, std::uint32_t term, Eigen::SparseVector<float>& counts) {
    if (term != 0) counts.coeffRef(first + term) += 1;
  }

  TextReader reader_;
  GeneralForms forms_;
  GramCutter cutter_;
  KeyTable words_, phrases_, grams_;
};

}  // namespace textlogit
