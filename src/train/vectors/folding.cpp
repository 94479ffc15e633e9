#include "train/vectors/folding.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "train/collector.hpp"

namespace textlogit {
namespace {

/// The step is chosen on one term in this many.
constexpr std::uint32_t kSampling = 61;
/// The bits that a term may take on average. More gained no accuracy.
constexpr std::size_t kBitsOfAnyRow = 26;
constexpr std::size_t kBitsPerOutput = 2;
constexpr std::size_t kMostBits = 125;

/// A term's level by its rarity. At 1 a rarity, each would add the same error to running text.
constexpr double kLevelOfCommonest = 5;
constexpr double kLevelsPerRarity = 0.7;
/// That of a text of one usual word.
constexpr float kSquareOfWordFactor = 0.04F;

/// Four sums, so that none waits for the one before.
float dot(const Vector& a, const Vector& b) {
  std::array<Lane, 4> sums{};
  for (std::size_t k = 0; k < a.size(); k += sums.size()) {
    sums[0] += a[k] * b[k];
    sums[1] += a[k + 1] * b[k + 1];
    sums[2] += a[k + 2] * b[k + 2];
    sums[3] += a[k + 3] * b[k + 3];
  }
  return sumOf((sums[0] + sums[1]) + (sums[2] + sums[3]));
}

class Folder {
 public:
  Folder(const RowVectors& rows, Parameters& model)
      : vectors_(rows.vectors()),
        model_(model),
        weights_(model.outputs()),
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

  float& weightAt(std::size_t output, std::size_t axis) { return floatsOf(weights_[output])[axis]; }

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
    terms.rows.items.reserve(vectors_.size() * std::min<std::size_t>(row_.size(), kMostBits / 2));
    co_yield pacedLoop(1, vectors_.size(), [&](std::size_t term) {
      const auto row =
          rowOf(term, static_cast<float>(stepAt(model_.vectorStep, levels_[term]) / 2));
      if (!row.empty()) terms.add(vectors_.nameOf(term), levels_[term], row);
      return workOfRow();
    });
  }

 private:
  [[nodiscard]] std::size_t workOfRow() const { return kAxes * (2 + row_.size()) / 8; }

  /// The weights that are larger than `least`.
  std::span<const Entry> rowOf(std::uint32_t term, float least) {
    Vector vector{};
    vectors_.addVector(term, vector);
    std::size_t size = 0;
    for (std::uint32_t k = 0; k < row_.size(); ++k) {
      const float weight = dot(vector, weights_[k]);
      row_[size] = {k, weight};
      size += std::abs(weight) > least ? 1 : 0;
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
    const std::size_t bitsEach = std::min(kBitsOfAnyRow + kBitsPerOutput * row_.size(), kMostBits);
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
  /// One for each output.
  std::vector<Vector> weights_;
  std::vector<Entry> row_;
  std::vector<Level> levels_;
};

}  // namespace

Steps foldVectors(const RowVectors& rows, const FeatureMatrix& matrix, const Solver& solver,
                  double sharpness, Parameters& model) {
  Folder folder(rows, model);
  Eigen::VectorXd weights;
  const ColumnMap& columns = matrix.columns();
  for (std::uint32_t column = columns.firstAxis; column < columns.firstNgram; ++column) {
    const std::size_t axis = column - columns.firstAxis;
    const double factor = sharpness * matrix.scaleOf(column) * rows.scaleOf(axis);
    solver.weightsOf(column, weights);
    for (Eigen::Index k = 0; k < weights.size(); ++k) {
      requireAtMost(factor * weights[k], 1e12);
      folder.weightAt(k, axis) = static_cast<float>(factor * weights[k]);
    }
  }
  co_yield folder.run();
}

}  // namespace textlogit
