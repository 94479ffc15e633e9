#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "features/key_set.hpp"
#include "features/key_table.hpp"
#include "features/word.hpp"

namespace textlogit {

/// Turns a text into words and phrases. Training and prediction both read through it.
class TextReader {
 public:
  explicit TextReader(const FeatureSettings& settings);

  /// Makes `text` the present one. Its words have a `sourceOf` only if `keepsSources` is set.
  void read(std::string_view text, bool keepsSources = false);

  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  [[nodiscard]] Word wordAt(std::size_t i) const { return {tokens_[i], scopes_[i]}; }
  [[nodiscard]] Key keyAt(std::size_t i) const { return keys_[i + 1]; }
  [[nodiscard]] Span sourceOf(std::size_t i) const { return tokens_.sources[i]; }
  [[nodiscard]] std::span<const Scope> possibleScopes() const { return finder_.possibleScopes(); }

  /// Whether this occurrence of a word or phrase counts: with raw counts each does, and otherwise
  /// the first in the text.
  bool counts(Key key) { return rawCounts_ || seen_.insert(key); }

  /// Calls `visit(key, first, length)` for each word n-gram of two or more. `first` counts from
  /// the edge before the text, so word i is at i + 1.
  template <class Visit>
  void forEachPhrase(Visit visit) const {
    if (size() == 0) return;
    for (std::size_t length = std::max(wordNgrams_.min, 2U); length <= wordNgrams_.max; ++length) {
      for (std::size_t first = 0; first + length <= keys_.size(); ++first) {
        Key key = extendKey(keys_[first], keys_[first + 1]);
        for (std::size_t i = 2; i < length; ++i) key = extendKey(key, keys_[first + i]);
        visit(key, first, length);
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
  std::vector<Key> keys_;
  KeySet seen_;
};

/// The key of a run of words, given their numbers in `words`.
inline Key phraseKey(std::span<const std::uint32_t> phrase, const KeyTable& words) {
  Key key = words[phrase.front()];
  for (const std::uint32_t word : phrase.subspan(1)) key = extendKey(key, words[word]);
  return key;
}

}  // namespace textlogit
