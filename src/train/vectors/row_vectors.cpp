#include "train/vectors/row_vectors.hpp"

#include <algorithm>
#include <cmath>

#include "common/cold.hpp"
#include "common/error.hpp"
#include "common/scratch.hpp"
#include "features/gram_cutter.hpp"

namespace textlogit {
namespace {

/// Past this many numbers in all, the rows keep only their first axes. So many rows have little
/// need of the rest.
constexpr std::size_t kMostCoordinates = 16'000'000;

/// Of each axis of tone over plain sentences, where the other axes together have 1.
constexpr double kSpreadOfTone = 0.4;
/// What polarity and feeling are multiplied by where they part the labels no better than the rest.
/// More helps sentiment and hinders topics.
constexpr std::array<double, kToneAxes> kToneScales{0.5, 0.9};
/// A few rows can show any ratio by chance.
constexpr double kLeastToneRatio = 0.1;
constexpr double kMostToneRatio = 9;

}  // namespace

TEXTLOGIT_COLD RowVectors::RowVectors(WordVectors& vectors, const FeatureSettings& settings)
    : vectors_(vectors), forms_(settings) {
  if (settings.rawCounts || settings.classCounts || settings.text.stem) {
    throw Error("BAD_OPTION",
                "vectors cannot be used with a base model that stems or counts words.");
  }
  // A table's unit is a usual word: alone in a text, it is about as long as that text's n-grams.
  const double usualFactor = RowNorm(false).wordFactor(GramCutter(settings).cut({"word"}));
  scales_.fill(static_cast<float>(1 / usualFactor));
}

void RowVectors::addRow(const TextReader& text) {
  const std::span<const Key> words = text.wordKeys();
  const std::span<const Key> phrases = text.countedPhraseKeys();
  std::uint32_t* const found = roomIn(found_, std::max(words.size(), phrases.size())).data();
  met_.findAll(words, found);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (text.wordCounts()[i] == 0) continue;
    if (found[i] == 0) {
      const Word word = text.wordAt(i);
      termsOfWords_.add(vectors_.finder().termsOf(forms_.of(word).bareOr(word)));
      found[i] = met_.append(words[i]);
    }
    for (const std::uint32_t term : termsOfWords_[found[i]]) terms_.items.push_back(term);
  }
  vectors_.finder().index().findAll(phrases, found);
  for (const std::uint32_t pair : std::span(found, phrases.size())) {
    if (pair != 0) terms_.items.push_back(pair);
  }
  terms_.endList();
}

Steps RowVectors::embed(const IndexLists& labels, std::span<const std::uint32_t> untypical,
                        DenseBlock& rows) {
  const std::size_t width = rows.width =
      std::clamp<std::size_t>(kMostCoordinates / 4 / terms_.size(), 1, kAxes / 4);
  const std::vector<std::uint32_t> counts = countItems(labels);
  std::vector<Vector> sumsOfLabels(counts.size());
  std::vector<std::uint8_t> isUntypical(terms_.size());
  for (const std::uint32_t row : untypical) isUntypical[row] = 1;
  rows.lanes.resize(terms_.size() * width);
  co_yield pacedLoop(0, terms_.size(), [&](std::size_t row) {
    const Vector sum = vectors_.sumOf(terms_[row]);
    std::copy_n(sum.begin(), width, rows.lanesOf(row).begin());
    const float factor =
        isUntypical[row] != 0 ? 0 : 1 / std::sqrt(1 + static_cast<float>(terms_[row].size()));
    for (const std::uint32_t label : labels[row]) {
      for (std::size_t k = 0; k < sum.size(); ++k) sumsOfLabels[label][k] += factor * sum[k];
    }
    return kAxes * (2 + terms_[row].size() / 8);
  });

  scaleTone(sumsOfLabels, counts);
  const auto scales = std::bit_cast<Vector>(scales_);
  co_yield pacedLoop(0, terms_.size(), [&](std::size_t row) {
    for (std::size_t k = 0; k < width; ++k) rows.lanesOf(row)[k] *= scales[k];
    return width;
  });
}

/// Tone is all that matters to some tasks, and noise to others. So each of its axes grows with how
/// far the labels' means lie apart on it, beside how far they do on the rest.
TEXTLOGIT_COLD void RowVectors::scaleTone(std::span<const Vector> sums,
                                          std::span<const std::uint32_t> counts) {
  std::array<double, kAxes> variances{};
  double ofMeaning = 1e-6;
  for (std::size_t k = 0; k < kAxes; ++k) {
    double labels = 0;
    double total = 0;
    for (std::size_t label = 0; label < counts.size(); ++label) {
      if (counts[label] == 0) continue;
      const double mean = double{floatsOf(sums[label].data())[k]} / counts[label];
      labels += 1;
      total += mean;
      variances[k] += mean * mean;
    }
    variances[k] -= total * total / std::max(labels, 1.0);
    if (k >= kToneAxes) ofMeaning += variances[k];
  }
  for (std::size_t k = 0; k < kToneAxes; ++k) {
    const double ratio = std::clamp(variances[k] / (kSpreadOfTone * kSpreadOfTone * ofMeaning),
                                    kLeastToneRatio, kMostToneRatio);
    scales_[k] *= static_cast<float>(kToneScales.at(k) * std::sqrt(ratio));
  }
}

}  // namespace textlogit
