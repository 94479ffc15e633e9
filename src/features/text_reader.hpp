#pragma once

#include <span>
#include <vector>

#include "features/key_table.hpp"
#include "features/repeat_finder.hpp"
#include "features/row_norm.hpp"
#include "features/word.hpp"

namespace textlogit {

/// Turns a text into words and phrases. Training and prediction both read through it.
class TextReader {
 public:
  explicit TextReader(const FeatureSettings& settings);

  /// Makes `text` the present one, and counts its terms.
  void read(std::string_view text) {
    readUncounted(text, false);
    count();
  }

  /// The same in steps, for a caller who may have a quicker way to tell repeated words. The words
  /// have a `sourceOf` only if `keepsSources` is set.
  void readUncounted(std::string_view text, bool keepsSources);
  void count();
  /// Counts the phrases alone. One can repeat only where two words in a row do.
  void countPhrases(bool hasRepeatsInARow) {
    countedPhrases_ = phraseCount_;
    if (!rawCounts_ && (hasRepeatsInARow || hasAccents_)) dropRepeatedPhrases();
  }

  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  [[nodiscard]] Word wordAt(std::size_t i) const {
    return {tokens_[i], i < scopes_.size() ? scopes_[i] : Scope::kPlain};
  }
  [[nodiscard]] Span sourceOf(std::size_t i) const { return tokens_.sources[i]; }
  [[nodiscard]] std::span<const Scope> possibleScopes() const { return finder_.possibleScopes(); }

  [[nodiscard]] std::span<const Key> wordKeys() const { return {words_.data() + 1, size()}; }
  /// The keys of the words without their accents.
  [[nodiscard]] std::span<const Key> bareKeys() const { return {bareWithEdges() + 1, size()}; }
  /// The n-grams of two or more bare words, shortest first. The edges of the text count as words.
  [[nodiscard]] std::span<const Key> phraseKeys() const { return {phrases_.data(), phraseCount_}; }

  /// 1 where an occurrence counts: with raw counts each does, and otherwise the first in the text.
  [[nodiscard]] const std::uint8_t* wordCounts() const { return wordCounts_.data(); }
  [[nodiscard]] std::uint8_t countOfPhrase(std::size_t i) const {
    return countedPhrases_ == phraseCount_ ? 1 : phraseCounts_[i];
  }
  [[nodiscard]] std::span<const Key> countedPhraseKeys() const {
    return {(countedPhrases_ == phraseCount_ ? phrases_ : firstPhrases_).data(), countedPhrases_};
  }

  /// Calls `visit(phrase, first, length)` in the order of `phraseKeys`. `first` counts from the
  /// edge before the text, so word i is at i + 1.
  template <class Visit>
  void forEachPhrase(Visit visit) const {
    std::size_t phrase = 0;
    for (std::size_t length = std::max(wordNgrams_.min, 2U); length <= longestPhrase(); ++length) {
      for (std::size_t first = 0; first + length <= size() + 2; ++first) {
        visit(phrase++, first, length);
      }
    }
  }

  [[nodiscard]] RowNorm norm() const { return RowNorm(rawCounts_); }

 private:
  void findWords();
  void findLongWords();
  void dropStopWords();
  void findBareWords();
  void findPhrases();
  void dropRepeatedPhrases();

  [[nodiscard]] const Key* bareWithEdges() const {
    return hasAccents_ ? bareWords_.data() : words_.data();
  }
  [[nodiscard]] std::size_t longestPhrase() const {
    return size() == 0 ? 0 : std::min<std::size_t>(wordNgrams_.max, size() + 2);
  }

  NgramRange wordNgrams_;
  bool rawCounts_;
  bool cutsLongTokens_;
  bool hasGeneralForms_;
  Analyzer analyzer_;
  ScopeFinder finder_;
  /// Stop words, which may end a clause or be part of a cue, go only once the scopes are found.
  bool defersStopWords_;
  TokenList tokens_;
  /// Those of the first words, in the finder's memory.
  std::span<Scope> scopes_;
  /// The words' keys, between two edges.
  std::vector<Key> words_;
  /// The same without accents; filled only if the text has any.
  std::vector<Key> bareWords_;
  bool hasAccents_ = false;
  std::string bareToken_;
  std::vector<Key> phrases_;
  /// The same without repeats; filled only if there may be any.
  std::vector<Key> firstPhrases_;
  std::size_t phraseCount_ = 0;
  std::size_t countedPhrases_ = 0;
  /// `phraseCounts_` is filled only where a phrase may repeat.
  std::vector<std::uint8_t> wordCounts_, phraseCounts_;
  RepeatFinder repeats_;
};

/// The key of a run of words, given their numbers and the keys by number.
inline Key phraseKey(std::span<const std::uint32_t> phrase, std::span<const Key> words) {
  Key key = words[phrase.front()];
  for (const std::uint32_t word : phrase.subspan(1)) key = joinKeys(key, words[word]);
  return key;
}

}  // namespace textlogit
