#pragma once

#include <cmath>

// A row is divided by a norm that depends on its text alone, whether a model knows its words or
// not. Saved weights rely on the constants here: they are part of the model format.

namespace textlogit {

/// What a word adds to its row's squared norm, beside 1 for each of its character n-grams.
inline constexpr float kOwnSquaredNorm = 4;
/// What a spelling with accents adds, as a share of the same word's without them. More would tell
/// "año" from "ano" with fewer rows, and lose more on text that is typed without accents.
inline constexpr float kAccentShare = 0.25;
/// What a number's shape and its rough shape add. More would be surer of unseen numbers, and
/// crowd out the other words: these are the largest that left the loss on development data as it
/// was.
inline constexpr float kShapeSquaredNorm = 4;
inline constexpr float kRoughShapeSquaredNorm = 1;

/// What the words and the phrases of a row are multiplied by, in training and in prediction.
class RowNorm {
 public:
  explicit RowNorm(bool rawCounts) : rawCounts_(rawCounts) {}

  /// Takes the sum over the words that count.
  [[nodiscard]] double wordFactor(double squaredNorm) const {
    return factor(kWordShare, squaredNorm);
  }
  [[nodiscard]] double phraseFactor(double count) const { return factor(1 - kWordShare, count); }

 private:
  /// The words' share of a scaled row's squared norm; phrases have the rest.
  static constexpr double kWordShare = 0.7;

  [[nodiscard]] double factor(double share, double squaredNorm) const {
    return rawCounts_ || squaredNorm == 0 ? 1 : std::sqrt(share / squaredNorm);
  }

  bool rawCounts_;
};

}  // namespace textlogit
