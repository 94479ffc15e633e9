#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "features/general_forms.hpp"
#include "features/repeat_finder.hpp"
#include "features/row_norm.hpp"
#include "features/settings.hpp"
#include "features/word.hpp"

namespace textlogit {

/// Cuts a word, padded with a space at each end, into character n-grams.
class GramCutter {
 public:
  explicit GramCutter(const FeatureSettings& settings)
      : range_(settings.charNgrams), forms_(settings) {}

  /// Makes `word` the present one, and returns what it adds to its row's squared norm. A word in a
  /// scope counts as much but has no n-grams, which would carry the plain word's meaning. A word
  /// with accents leaves its n-grams to its bare form, and a shape has none.
  float cut(Word word) {
    return cut(word,
               forms_.mayHaveAny(word.token) ? forms_.of(word).bare.token : std::string_view());
  }
  /// The same, for a caller who has the token of its bare form.
  float cut(const Word& word, std::string_view bare) {
    if (range_.max > 0 && word.scope == Scope::kPlain && bare.empty() &&
        !forms_.isShape(word.token)) {
      cutPart(word.token, true);
      if (!hasMore()) return kOwnSquaredNorm + static_cast<float>(grams_);
    } else {
      grams_ = 0;
      rest_ = {};
    }
    return measure(word, bare);
  }

  /// The present word's n-grams, shortest first. A repeat is `kEmptyKey`, which no table holds.
  [[nodiscard]] std::span<const Key> keys() const { return {keys_.data(), grams_}; }

  /// Only edition 1 has words too long to be cut at once. For those, `keys` holds a first part,
  /// and `cutMore` moves on to the next, which may repeat n-grams of earlier parts.
  [[nodiscard]] bool hasMore() const { return !rest_.empty(); }
  void cutMore() { cutPart(rest_, false); }

  /// Appends to `texts` the UTF-8 of the n-gram at that place in `keys`.
  void store(std::size_t gram, Strings& texts) const;

 private:
  /// The squared norm of a word that is not cut whole.
  [[nodiscard]] float measure(Word word, std::string_view bare) const;
  void cutPart(std::string_view part, bool isFirst);
  [[nodiscard]] std::size_t countGrams(std::size_t length) const;
  void blankRepeats();

  NgramRange range_;
  GeneralForms forms_;
  std::string_view rest_;
  std::size_t length_ = 0;
  std::size_t grams_ = 0;
  std::vector<char32_t> characters_;
  /// A polynomial hash of each prefix, from which that of any n-gram follows.
  std::vector<std::uint64_t> prefixes_;
  std::vector<Key> keys_;
  std::vector<std::uint8_t> isFirst_;
  RepeatFinder repeats_;
};

/// The key that `cut` gives to an n-gram.
Key gramKey(std::string_view gram);

}  // namespace textlogit
