#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "common/lists.hpp"
#include "features/named_values.hpp"
#include "features/settings.hpp"
#include "learn/bend.hpp"
#include "learn/targets.hpp"

namespace textlogit {

constexpr std::size_t kMostLabels = 5000;

/// How rare and small a feature is: its root mean square over rows is about 2^−level. Its weights
/// are stored as multiples of step · 2^level, so that each adds the same error to a logit.
using Level = std::int8_t;
constexpr Level kRarestTerm = 31;

inline Level levelOf(float meanSquare) {
  // Half the exponent is the logarithm of the root, rounded.
  const auto exponent = static_cast<int>(std::bit_cast<std::uint32_t>(meanSquare) >> 23);
  return static_cast<Level>(63 - exponent / 2);
}

/// Terms of one kind, each with a name, a level and a sparse row. Term 0 is empty.
template <class Item>
struct Terms {
  Lists<Item> names{{}, {0, 0}};
  std::vector<Level> levels{0};
  SparseRows rows{{}, {0, 0}};

  [[nodiscard]] std::size_t size() const { return names.size(); }

  void reserveFor(const Terms& others) {
    names.items.reserve(others.names.items.size());
    names.starts.reserve(others.size() + 1);
    rows.items.reserve(others.rows.items.size());
    rows.starts.reserve(others.size() + 1);
  }

  void add(std::span<const Item> name, Level level, std::span<const Entry> row) {
    names.add(name);
    levels.push_back(level);
    rows.add(row);
  }
};

/// How a model has fared on the rows that it was continued with, before it learnt them.
struct TrackRecord {
  /// What its logits have been multiplied by for that, in all.
  float sharpness = 1;
  /// Sums over the recent rows: its doubt where it was right, and its confidence where it was
  /// wrong.
  float doubt = 0;
  float conceit = 0;

  bool operator==(const TrackRecord&) const = default;
};

/// How a model's weights were fitted, which continuing goes on from. The defaults stand for weights
/// that were given, and are those of a small training.
struct Provenance {
  static constexpr float kLargest = 1e4;

  std::uint32_t rows = 100;
  /// C and the margin, each times the sharpness, so that they are in the units of the logits.
  float inverseStrength = 16;
  float margin = 0;
  TrackRecord record = {};
};

/// All of a model but its terms.
struct Header {
  FeatureSettings settings;
  /// Whatever the trainer of the model wanted kept with it. The package stores JSON.
  std::string metadata;
  /// The engine gives them no meaning. The package stores each as JSON.
  std::vector<std::string> labels;
  bool isMultiLabel = false;
  /// The probability from which a multi-label model gives a label.
  double threshold = 0.5;
  /// Of a multi-label model's logits.
  Bend bend;
  Eigen::VectorXd bias;

  /// The values are the named features, then the lexicon sums, then the sums of class counts.
  std::vector<std::string> featureNames;
  /// One for each name.
  std::vector<ValueTransform> featureTransforms;
  /// The named features are the positions of a vector.
  bool isVector = false;
  std::vector<std::string> lexiconNames;
  std::size_t classCountSums = 0;
  /// Outputs × values.
  Eigen::MatrixXd valueWeights;
  std::vector<Level> valueLevels;
  /// Value weights are stored whole, and not as multiples of a step.
  bool hasExactValues = true;

  float step = 1;
  /// That of the terms of word vectors, which are so many that it is often larger.
  float vectorStep = 0;
  Provenance provenance;

  [[nodiscard]] bool isBinary() const { return !isMultiLabel && labels.size() == 2; }
  [[nodiscard]] Link link() const {
    return isMultiLabel || isBinary() ? Link::kSigmoid : Link::kSoftmax;
  }
  [[nodiscard]] Eigen::Index outputs() const { return isBinary() ? 1 : std::ssize(labels); }
  [[nodiscard]] std::size_t talliedValues() const { return lexiconNames.size() + classCountSums; }
  [[nodiscard]] std::size_t values() const { return featureNames.size() + talliedValues(); }

  /// What a tally's row adds to the logits.
  [[nodiscard]] Eigen::VectorXd effectOf(std::span<const Entry> tally) const {
    Eigen::VectorXd effect = Eigen::VectorXd::Zero(outputs());
    for (const Entry amount : tally) {
      effect += amount.value * valueWeights.col(std::ssize(featureNames) + amount.index);
    }
    return effect;
  }
};

/// The whole of a model, as its file holds it:
///
///   logits = bias + wordFactor · (Σ (word + its n-grams) + Σ term of the word vectors)
///                 + phraseFactor · Σ phrase + W · values.
struct Parameters : Header {
  /// Rows hold weights by output. Words are in the order of level and name, the rest of name.
  Terms<char> words;
  Terms<std::uint32_t> phrases;
  Terms<char> grams;
  /// Named as `TermFinder` takes them. A row is the term's vector times the weights of the axes.
  Terms<char> vectorTerms;
  /// Rows hold what a run of words adds to the values, counted from the first lexicon sum.
  Terms<std::uint32_t> tallies;
};

/// Where a label's logit is found: for the first of two exclusive labels, it is −1 × output 0.
struct LabelOutput {
  LabelOutput(const Header& parameters, std::uint32_t label)
      : output(parameters.isBinary() ? 0 : label),
        sign(parameters.isBinary() && label == 0 ? -1 : 1) {}

  [[nodiscard]] double of(const Eigen::Ref<const Eigen::VectorXd>& outputs) const {
    return sign * outputs[output];
  }
  [[nodiscard]] double of(std::span<const Entry> row) const {
    for (const Entry entry : row) {
      if (entry.index == output) return sign * entry.value;
    }
    return 0;
  }

  std::uint32_t output;
  double sign;
};

/// step · 2^level.
inline double stepAt(float step, Level level) {
  return step * std::bit_cast<double>(static_cast<std::uint64_t>(1023 + level) << 52);
}

inline double meanSquareAt(Level level) { return 1 / (stepAt(1, level) * stepAt(1, level)); }

}  // namespace textlogit
