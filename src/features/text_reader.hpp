#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "features/key_table.hpp"
#include "features/repeat_finder.hpp"
#include "features/word.hpp"

namespace textlogit {

/// Turns a text into words and phrases. Training and prediction both read through it.
class TextReader {
 public:
  explicit TextReader(const FeatureSettings& settings);

  /// Makes `text` the present one. Its words have a `sourceOf` only if `keepsSources` is set.
  void read(std::string_view text, bool keepsSources = false);

  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  [[nodiscard]] Word wordAt(std::size_t i) const {
    return {tokens_[i], i < scopes_.size() ? scopes_[i] : Scope::kPlain};
  }
  [[nodiscard]] Span sourceOf(std::size_t i) const { return tokens_.sources[i]; }
  [[nodiscard]] std::span<const Scope> possibleScopes() const { return finder_.possibleScopes(); }

  [[nodiscard]] std::span<const Key> wordKeys() const { return {words_.data() + 1, size()}; }
  /// The word n-grams of two or more, shortest first. The edges of the text count as words.
  [[nodiscard]] std::span<const Key> phraseKeys() const { return {phrases_.data(), phraseCount_}; }

  /// 1 where an occurrence counts: with raw counts each does, and otherwise the first in the text.
  [[nodiscard]] const std::uint8_t* wordCounts() const { return wordCounts_.data(); }
  [[nodiscard]] std::uint8_t countOfPhrase(std::size_t i) const {
    return countedPhrases_ == phraseCount_ ? 1 : phraseCounts_[i];
  }
  [[nodiscard]] std::size_t countedPhrases() const { return countedPhrases_; }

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

  /// What a word's features are multiplied by, given the sum of the counted words' sizes.
  [[nodiscard]] double wordFactor(double size) const { return factor(kWordShare, size); }
  /// What a phrase is multiplied by, given the number of counted phrases.
  [[nodiscard]] double phraseFactor(double count) const { return factor(1 - kWordShare, count); }

 private:
  /// The words' share of a row's squared length; phrases have the rest.
  static constexpr double kWordShare = 0.7;

  void findWords();
  void findPhrases();
  void findCounts();

  [[nodiscard]] std::size_t longestPhrase() const {
    return size() == 0 ? 0 : std::min<std::size_t>(wordNgrams_.max, size() + 2);
  }
  [[nodiscard]] double factor(double share, double size) const {
    return rawCounts_ || size == 0 ? 1 : std::sqrt(share / size);
  }

  NgramRange wordNgrams_;
  bool rawCounts_;
  Analyzer analyzer_;
  ScopeFinder finder_;
  TokenList tokens_;
  std::vector<Scope> scopes_;
  /// The words' keys, between two edges.
  std::vector<Key> words_;
  std::vector<Key> phrases_;
  std::size_t phraseCount_ = 0;
  std::size_t countedPhrases_ = 0;
  /// `phraseCounts_` is filled only where a phrase may repeat.
  std::vector<std::uint8_t> wordCounts_, phraseCounts_;
  RepeatFinder repeats_;
};

/// The key of a run of words, given their numbers in `words`.
inline Key phraseKey(std::span<const std::uint32_t> phrase, const KeyTable& words) {
  Key key = words[phrase.front()];
  for (const std::uint32_t word : phrase.subspan(1)) key = extendKey(key, words[word]);
  return key;
}

}  // namespace textlogit
