#include "train/vectors/folding.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "format/file_format.hpp"
#include "train/collector.hpp"

namespace textlogit {
namespace {

/// The step is chosen on one term in this many.
constexpr std::uint32_t kSampling = 61;
/// The bits that a term may take on average, beside 1.5 for each output. Two thirds as many lose
/// about 0.1 points, and four times as many gain nothing.
constexpr std::size_t kBitsOfAnyRow = 44;
constexpr std::size_t kMostBits = 120;

/// A term's level by its rarity. At 1 a rarity, each would add the same error to running text.
constexpr double kLevelOfCommonest = 5;
constexpr double kLevelsPerRarity = 0.7;
/// That of a text of one usual word.
constexpr float kSquareOfWordFactor = 0.04F;

constexpr std::uint32_t kNotFolded = UINT32_MAX;

/// A term is taken to be as common as in the rows, or as in its language if that is more. Rare ones
/// count as less rare than they are: those with large weights belong to the rows' subject.
std::vector<std::uint8_t> levelsOf(const RowVectors& rows) {
  const WordVectors& vectors = rows.vectors();
  const std::vector<std::uint32_t> counts = countItems(rows.terms(), vectors.size());
  const auto total = static_cast<float>(rows.terms().items.size() + 1);
  std::vector<std::uint8_t> levels(vectors.size());
  for (std::uint32_t term = 1; term < vectors.size(); ++term) {
    const auto inLanguage =
        static_cast<Level>(kLevelOfCommonest + kLevelsPerRarity * vectors.rarityOf(term));
    const Level inRows = levelOf(kSquareOfWordFactor * static_cast<float>(counts[term]) / total);
    levels[term] = inRows < inLanguage ? inRows : inLanguage;
  }
  return levels;
}

/// About what a file takes for rows of level 0.
std::size_t bitsOf(const SparseRows& rows, Eigen::Index outputs, float step) {
  constexpr std::size_t kBitsOfName = 40;
  constexpr std::size_t kBitsOfPlace = 5;
  Rounder rounder(outputs, step);
  std::size_t bits = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::span<const Entry> row = rounder.round(rows[i], 0);
    bits += row.empty() ? 0 : kBitsOfName;
    for (const Entry entry : row) {
      bits +=
          kBitsOfPlace + std::bit_width(static_cast<std::uint32_t>(std::abs(entry.value) / step));
    }
  }
  return bits;
}

float stepFor(const WordVectors& vectors, const Folding& folding, float fine) {
  Projection projection(folding.weights);
  SparseRows sample;
  for (std::uint32_t term = 1; term < vectors.size(); term += kSampling) {
    sample.add(projection.of(vectors.coordinatesOf(term)));
    const auto unit = static_cast<float>(1 / stepAt(1, static_cast<Level>(folding.levels[term])));
    for (Entry& entry : sample[sample.size() - 1]) entry.value *= unit;
  }
  const Eigen::Index outputs = folding.weights.rows();
  const std::size_t budget = std::min(kBitsOfAnyRow + 3 * outputs / 2, kMostBits) * sample.size();
  float coarse = fine * 0x1p24F;
  while (coarse > 1.03F * fine) {
    const float middle = fine * std::sqrt(coarse / fine);
    (bitsOf(sample, outputs, middle) <= budget ? coarse : fine) = middle;
  }
  return coarse;
}

}  // namespace

Folding planFolding(const RowVectors& rows, const FeatureMatrix& matrix, const Solver& solver,
                    double sharpness, const Header& model) {
  Folding folding{Eigen::MatrixXd::Zero(model.outputs(), kAxes), levelsOf(rows)};
  Eigen::VectorXd weights;
  const ColumnMap& columns = matrix.columns();
  for (std::uint32_t column = columns.firstAxis; column < columns.firstNgram; ++column) {
    const std::uint32_t axis = column - columns.firstAxis;
    const double factor = sharpness * matrix.scaleOf(column) * rows.scaleOf(axis);
    solver.weightsOf(column, weights);
    for (Eigen::Index k = 0; k < weights.size(); ++k) {
      requireAtMost(factor * weights[k], 1e12);
      folding.weights(k, axis) = factor * weights[k];
    }
  }
  folding.step = stepFor(rows.vectors(), folding, model.step);
  return folding;
}

TermFolder::TermFolder(const WordVectors& vectors, const Folding& folding)
    : vectors_(vectors),
      levels_(folding.levels),
      projection_(folding.weights),
      rounder_(folding.weights.rows(), folding.step) {}

std::span<const Entry> TermFolder::rowOf(std::uint32_t term) {
  return rounder_.round(projection_.of(vectors_.coordinatesOf(term)), levelOf(term));
}

FoldedTerms::FoldedTerms(std::shared_ptr<WordVectors> vectors, const Folding& folding)
    : vectors_(std::move(vectors)),
      folder_(*vectors_, folding),
      places_(vectors_->size(), kNotFolded) {
  places_[0] = 0;
  rows_.endList();
}

std::span<const Entry> FoldedTerms::rowOf(std::uint32_t term) {
  if (places_[term] == kNotFolded) {
    // What an add that ran out of memory has left must not join this row.
    rows_.items.resize(rows_.starts.back());
    rows_.add(folder_.rowOf(term));
    places_[term] = static_cast<std::uint32_t>(rows_.size() - 1);
  }
  return rows_[places_[term]];
}

Steps foldAll(const WordVectors& vectors, const Folding& folding, Parameters& model) {
  model.vectorStep = folding.step;
  TermFolder folder(vectors, folding);
  co_yield pacedLoop(1, vectors.size(), [&](std::size_t term) {
    const auto row = folder.rowOf(term);
    if (!row.empty()) model.vectorTerms.add(vectors.nameOf(term), folder.levelOf(term), row);
    return kAxes * (2 + model.outputs()) / 8;
  });
}

std::vector<std::uint8_t> wholeFile(std::span<const std::uint8_t> draft, const WordVectors& vectors,
                                    const Folding& folding) {
  Parameters model = readModel(draft);
  foldAll(vectors, folding, model).finish();
  return writeModel(model);
}

}  // namespace textlogit
