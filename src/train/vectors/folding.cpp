#include "train/vectors/folding.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "format/pruner.hpp"
#include "train/collector.hpp"
#include "train/vectors/projection.hpp"

namespace textlogit {
namespace {

/// The step is chosen on one term in this many.
constexpr std::uint32_t kSampling = 61;
/// The bits that a term may take on average, beside one for each output. Twice as many gained under
/// 0.1 points, and took a quarter longer to train.
constexpr std::size_t kBitsOfAnyRow = 28;
constexpr std::size_t kMostBits = 80;

/// A term's level by its rarity. At 1 a rarity, each would add the same error to running text.
constexpr double kLevelOfCommonest = 5;
constexpr double kLevelsPerRarity = 0.7;
/// That of a text of one usual word.
constexpr float kSquareOfWordFactor = 0.04F;

class Folder {
 public:
  Folder(const RowVectors& rows, const Eigen::MatrixXd& weights, Parameters& model)
      : vectors_(rows.vectors()),
        model_(model),
        projection_(weights),
        row_(model.outputs()),
        levels_(vectors_.size()) {
    // A term is taken to be as common as in the rows, or as in its language if that is more. Rare
    // ones count as less rare than they are: those with large weights belong to the rows' subject.
    const std::vector<std::uint32_t> counts = countItems(rows.terms(), vectors_.size());
    const auto total = static_cast<float>(rows.terms().items.size() + 1);
    for (std::uint32_t term = 1; term < vectors_.size(); ++term) {
      const auto inLanguage =
          static_cast<Level>(kLevelOfCommonest + kLevelsPerRarity * vectors_.rarityOf(term));
      const Level inRows = levelOf(kSquareOfWordFactor * static_cast<float>(counts[term]) / total);
      levels_[term] = std::min(inLanguage, inRows);
    }
  }

  Steps run() {
    Terms<char>& terms = model_.vectorTerms;
    SparseRows sample;
    co_yield pacedLoop(0, (vectors_.size() - 1) / kSampling, [&](std::size_t i) {
      const std::uint32_t term = 1 + i * kSampling;
      sample.add(rowOf(term, 0));
      for (Entry& entry : sample[i]) entry.value /= static_cast<float>(stepAt(1, levels_[term]));
      return workOfRow();
    });
    model_.vectorStep = stepFor(sample);
    const double least = leastMultiple(model_);
    terms.rows.items.reserve(vectors_.size() * std::min<std::size_t>(row_.size(), kMostBits / 2));
    co_yield pacedLoop(1, vectors_.size(), [&](std::size_t term) {
      const auto row =
          rowOf(term, static_cast<float>(stepAt(model_.vectorStep, levels_[term]) * least));
      if (!row.empty()) terms.add(vectors_.nameOf(term), levels_[term], row);
      return workOfRow();
    });
  }

 private:
  [[nodiscard]] std::size_t workOfRow() const { return kAxes * (2 + row_.size()) / 8; }

  /// The weights that are larger than `least`.
  std::span<const Entry> rowOf(std::uint32_t term, float least) {
    const float* const weights = floatsOf(projection_.of(vectors_.coordinatesOf(term)).data());
    std::size_t size = 0;
    for (std::uint32_t k = 0; k < row_.size(); ++k) {
      row_[size] = {k, weights[k]};
      size += std::abs(weights[k]) > least ? 1 : 0;
    }
    return {row_.data(), size};
  }

  /// About what a file takes for a row in units of `step`.
  static std::size_t bitsOf(std::span<const Entry> row, float step) {
    constexpr std::size_t kBitsOfName = 40;
    std::size_t bits = 0;
    float worth = 0;
    for (const Entry entry : row) {
      const float multiple = std::min(std::abs(entry.value) / step, 1e6F);
      if (multiple < 0.9F) continue;
      worth += multiple * multiple;
      bits += 5 + std::bit_width(static_cast<std::uint32_t>(multiple));
    }
    return worth < 3 ? 0 : kBitsOfName + bits;
  }

  [[nodiscard]] float stepFor(const SparseRows& sample) const {
    const std::size_t bitsEach = std::min(kBitsOfAnyRow + row_.size(), kMostBits);
    float fine = model_.step;
    float coarse = fine * 0x1p24F;
    while (coarse > 1.03F * fine) {
      const float middle = fine * std::sqrt(coarse / fine);
      std::size_t bits = 0;
      for (std::size_t i = 0; i < sample.size(); ++i) bits += bitsOf(sample[i], middle);
      (bits <= bitsEach * sample.size() ? coarse : fine) = middle;
    }
    return coarse;
  }

  const WordVectors& vectors_;
  Parameters& model_;
  Projection projection_;
  std::vector<Entry> row_;
  std::vector<Level> levels_;
};

}  // namespace

Steps foldVectors(const RowVectors& rows, const FeatureMatrix& matrix, const Solver& solver,
                  double sharpness, Parameters& model) {
  Eigen::MatrixXd ofAxes = Eigen::MatrixXd::Zero(model.outputs(), kAxes);
  Eigen::VectorXd weights;
  const ColumnMap& columns = matrix.columns();
  for (std::uint32_t column = columns.firstAxis; column < columns.firstNgram; ++column) {
    const std::uint32_t axis = column - columns.firstAxis;
    const double factor = sharpness * matrix.scaleOf(column) * rows.scaleOf(axis);
    solver.weightsOf(column, weights);
    for (Eigen::Index k = 0; k < weights.size(); ++k) {
      requireAtMost(factor * weights[k], 1e12);
      ofAxes(k, axis) = factor * weights[k];
    }
  }
  Folder folder(rows, ofAxes, model);
  co_yield folder.run();
}

}  // namespace textlogit
