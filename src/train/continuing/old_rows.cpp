#include "train/continuing/old_rows.hpp"

#include <algorithm>
#include <cmath>

#include "features/gram_cutter.hpp"

namespace textlogit {
namespace {

/// A base counts for no more rows than this, so that a few more still teach it something.
constexpr double kMostRows = 5000;
/// C times the curvature of one row's loss, with one output. More holds the base more firmly, which
/// suits noisy labels and slows the learning of clean ones.
constexpr double kCurvature = 5;
/// A word and its n-grams move together, which the diagonal alone would miss: about their number.
constexpr double kWordCoherence = 16;
/// The share of the new rows' mean word vector that the old rows are taken to have too. More keeps
/// a new label from old texts, and finds fewer of its own.
constexpr double kSharedMeaning = 0.3;
/// A feature that the base lacks is held as if this many rows had shown it to say nothing. Fewer
/// learn a telling one sooner, and let an idle one take the blame for the base's mistakes.
constexpr double kRowsAgainstNewFeature = 3;

/// The mean square of each word of the base. That of the edge of the text is the commonest word's.
std::vector<float> meanSquaresOfWords(const Parameters& base) {
  std::vector<float> squares(base.words.size());
  for (std::size_t i = 1; i < squares.size(); ++i) {
    squares[i] = static_cast<float>(meanSquareAt(base.words.levels[i]));
    squares[0] = std::max(squares[0], squares[i]);
  }
  return squares;
}

std::vector<float> meanSquaresOfColumns(const Model& base, const FeatureMatrix& matrix) {
  const Parameters& old = base.parameters();
  const ColumnMap& columns = matrix.columns();
  const Vocabulary& vocabulary = matrix.vocabulary();
  // Terms without a column write to the intercept's place, which is set last.
  std::vector<float> squares(matrix.design().columns);
  for (std::uint32_t column = ColumnMap::kFirstNamed; column < columns.firstLexicon; ++column) {
    const std::size_t i = column - ColumnMap::kFirstNamed;
    const double scale = matrix.fixedScaleOf(column);
    const double square = i < old.featureNames.size()
                              ? meanSquareAt(old.valueLevels[i])
                              : kRowsAgainstNewFeature / (OldRows::countOf(old) * scale * scale);
    squares[column] = static_cast<float>(std::min(square, 1e34));
  }

  // The axes of word vectors share a row's unit length.
  for (std::uint32_t column = columns.firstAxis; column < columns.firstNgram; ++column) {
    squares[column] = 1 / static_cast<float>(columns.firstNgram - columns.firstAxis);
  }

  const std::vector<float> ofWords = meanSquaresOfWords(old);
  std::vector<Key> words;
  listWordKeys(vocabulary.words, words).finish();
  std::vector<float> ofNewWords{ofWords[0]};
  for (std::uint32_t word = 1; word < words.size(); ++word) {
    const std::uint32_t known = base.index().words.find(words[word]);
    squares[columns.ofWords[word]] = ofNewWords.emplace_back(known != 0 ? ofWords[known] : 0);
  }

  // A base drops the phrases that say nothing, common or not. Those count as if their words met by
  // chance.
  float total = 0;
  for (const float square : ofWords) total += square;
  for (std::size_t i = 1; i < vocabulary.phrases.size(); ++i) {
    const std::uint32_t known = base.index().phrases.find(phraseKey(vocabulary.phrases[i], words));
    float square = 1;
    for (const std::uint32_t word : vocabulary.phrases[i])
      square *= ofNewWords[word] / (total + 1e-30F);
    squares[columns.ofPhrases[i]] =
        known != 0 ? static_cast<float>(meanSquareAt(old.phrases.levels[known])) : square;
  }

  std::vector<Key> keys;
  KeyTable grams;
  listGramKeys(vocabulary.grams, keys).finish();
  grams.assign(keys).finish();
  GramCutter cutter(old.settings);
  for (std::size_t word = 1; word < old.words.size(); ++word) {
    cutter.cut(Word::stored(old.words.names[word]));
    for (const Key gram : cutter.keys())
      squares[columns.ofGrams[grams.find(gram)]] += ofWords[word];
  }

  squares[0] = 1;
  return squares;
}

}  // namespace

OldRows::OldRows(const Model& base, const FeatureMatrix& matrix)
    : matrix_(matrix),
      count_(countOf(base.parameters())),
      sumsOfSquares_(meanSquaresOfColumns(base, matrix)) {
  for (float& square : sumsOfSquares_) square *= static_cast<float>(count_);
}

double OldRows::countOf(const Header& base) {
  return std::clamp<double>(base.provenance.rows, 1, kMostRows);
}

std::vector<float> OldRows::priorScales(double share, Eigen::Index outputs) const {
  const ColumnMap& columns = matrix_.columns();
  std::vector<float> scales(sumsOfSquares_.size());
  // Each of many outputs is in doubt on fewer rows.
  const double curvature = share * kCurvature / std::sqrt(outputs);
  const auto setScale = [&](std::uint32_t column, double factor) {
    const double scale = 1 / std::sqrt(1 + curvature * factor * sumsOfSquares_[column]);
    scales[column] = static_cast<float>(std::max(scale, 1e-6));
  };
  for (const std::uint32_t column : columns.ofWords) setScale(column, kWordCoherence);
  for (const std::uint32_t column : columns.ofGrams) setScale(column, kWordCoherence);
  for (const std::uint32_t column : columns.ofPhrases) setScale(column, 1);
  for (std::uint32_t column = 0; column < columns.firstNgram; ++column) {
    setScale(column, matrix_.fixedScaleOf(column) * matrix_.fixedScaleOf(column));
  }
  return scales;
}

// A term's mean is its mean square over its value where it occurs, which the new rows show.
Eigen::VectorXd OldRows::meanChange(const Solver& solver, std::span<const Moments> moments) const {
  const Design& design = matrix_.design();
  Eigen::VectorXd change;
  Eigen::VectorXd weights;
  solver.weightsOf(0, change);
  change *= matrix_.scaleOf(0);
  for (std::uint32_t j = matrix_.columns().firstAxis; j < matrix_.columns().firstNgram; ++j) {
    solver.weightsOf(j, weights);
    change += weights * (kSharedMeaning * moments[j].sum / static_cast<double>(design.rows()));
  }
  for (std::uint32_t j = matrix_.columns().firstNgram; j < design.columns; ++j) {
    if (moments[j].squares == 0) continue;
    const double meanSquare = sumsOfSquares_[j] / count_ * matrix_.scaleOf(j) * matrix_.scaleOf(j);
    solver.weightsOf(j, weights);
    change += weights * (meanSquare * moments[j].sum / moments[j].squares);
  }
  return change;
}

}  // namespace textlogit
