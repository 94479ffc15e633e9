// The passive-aggressive rule (Crammer et al., 2006): a row whose label leads by too little gets
// the smallest change that gives it a clear lead. A change is the larger, the more texts it
// touches.

#include "train/continuing/corrections.hpp"

#include <algorithm>

#include "features/copies.hpp"
#include "features/row_norm.hpp"

namespace textlogit {
namespace {

/// Rows that undo each other's corrections are given up after this many each, or passes over all.
constexpr std::uint8_t kMostTries = 20;
/// A label that leads by less than the first is given the second. More keeps a correction safer
/// from later ones, and touches other texts more.
constexpr double kLeastLead = 0.25;
constexpr double kLead = 0.5;
/// Beside a phrase's. A word and its n-grams come together, so each takes a small part.
constexpr float kWordFreedom = 0.05F;

/// Another solver's weights, and changes to them.
class Corrected final : public Solver {
 public:
  Corrected(std::unique_ptr<Solver> fitted, const Design& design, std::vector<float> freedoms)
      : fitted_(std::move(fitted)),
        design_(design),
        freedoms_(std::move(freedoms)),
        changes_(design.columns),
        sums_(design.columns) {}

  Steps solve(Penalty penalty, Precision precision) override {
    return fitted_->solve(penalty, precision);
  }
  [[nodiscard]] Eigen::MatrixXf state() const override { return fitted_->state(); }

  void weightsOf(std::size_t column, Eigen::VectorXd& weights) const override {
    fitted_->weightsOf(column, weights);
    for (const Entry change : changes_[column]) weights[change.index] += change.value;
  }

  void logitsOf(std::size_t row, Eigen::VectorXd& logits) override {
    fitted_->logitsOf(row, logits);
    design_.forEach(row, [&](std::uint32_t column, float value) {
      for (const Entry change : changes_[column]) logits[change.index] += value * change.value;
    });
  }

  /// Adds `amount` to one of the row's logits. False for a row that has no term to do it with.
  bool move(std::size_t row, std::uint32_t output, double amount) {
    design_.forEach(row, [&](std::uint32_t column, float value) { sums_[column] += value; });
    double reach = 0;
    design_.forEach(row, [&](std::uint32_t column, float value) {
      reach += double{freedoms_[column]} * value * sums_[column];
    });
    design_.forEach(row, [&](std::uint32_t column, float) {
      const double share = double{freedoms_[column]} * std::exchange(sums_[column], 0);
      if (share != 0) changeOf(column, output) += static_cast<float>(amount * share / reach);
    });
    return reach > 0;
  }

 private:
  float& changeOf(std::uint32_t column, std::uint32_t output) {
    for (Entry& change : changes_[column]) {
      if (change.index == output) return change.value;
    }
    return changes_[column].emplace_back(Entry{output, 0}).value;
  }

  std::unique_ptr<Solver> fitted_;
  const Design& design_;
  std::vector<float> freedoms_;
  std::vector<std::vector<Entry>> changes_;
  /// Zero between calls of `move`.
  std::vector<float> sums_;
};

/// How much of a correction each column takes: the inverse of how common it is, in old rows
/// and new. Only terms take any.
std::vector<float> freedomsOf(const FeatureMatrix& matrix, std::span<const float> sumsOfSquares) {
  const Design& design = matrix.design();
  std::vector<float> freedoms(sumsOfSquares.begin(), sumsOfSquares.end());
  for (std::size_t row = 0; row < design.rows(); ++row) {
    design.forEach(row, [&](std::uint32_t column, float value) {
      const double scale = matrix.scaleOf(column);
      if (scale > 0) freedoms[column] += static_cast<float>(value / scale * value / scale);
    });
  }
  for (std::uint32_t j = 0; j < freedoms.size(); ++j) {
    const double scale = matrix.scaleOf(j);
    const bool isTerm = j >= matrix.columns().firstNgram && scale > 0;
    freedoms[j] = isTerm ? static_cast<float>(1 / (scale * scale * freedoms[j])) : 0;
  }
  for (const std::uint32_t column : matrix.columns().ofWords)
    freedoms[column] *= kWordFreedom * kOwnSquaredNorm;
  for (const std::uint32_t column : matrix.columns().ofGrams) freedoms[column] *= kWordFreedom;
  return freedoms;
}

/// The rows that count, less the copies that have the very same terms and other labels.
std::vector<std::uint32_t> correctableRows(const Design& design, const Targets& targets,
                                           std::uint32_t firstNgram) {
  constexpr Key kDisputed = 0;
  KeyTable texts;
  std::vector<Key> answers{kDisputed};
  std::vector<std::uint32_t> rows = targets.countedRows();
  std::vector<std::uint32_t> textOf(design.rows());
  for (const std::uint32_t row : rows) {
    Key text = 0;
    design.forEach(row, [&](std::uint32_t column, float) {
      if (column >= firstNgram) text += extendKey(kEmptyKey, column);
    });
    const Key answer = keyOfLabels(targets.ones[row]);
    textOf[row] = texts.insert(extendKey(text, 0));
    if (textOf[row] == answers.size()) answers.push_back(answer);
    if (answers[textOf[row]] != answer) answers[textOf[row]] = kDisputed;
  }
  std::erase_if(rows, [&](std::uint32_t row) { return answers[textOf[row]] == kDisputed; });
  return rows;
}

/// Returns whether the row had to be, and could be, corrected.
bool correctRow(std::uint32_t row, const Targets& targets, Eigen::VectorXd& logits,
                Corrected& solver) {
  const auto ones = targets.ones[row];
  if (targets.link == Link::kSoftmax) {
    const double own = std::exchange(logits[ones.front()], -HUGE_VAL);
    const auto rival = std::max_element(logits.begin(), logits.end());
    const double half = (kLead - (own - *rival)) / 2;
    return own - *rival < kLeastLead && solver.move(row, ones.front(), half) &&
           solver.move(row, static_cast<std::uint32_t>(rival - logits.begin()), -half);
  }
  bool hasMoved = false;
  for (std::uint32_t k = 0; k < static_cast<std::size_t>(logits.size()); ++k) {
    const double sign = std::find(ones.begin(), ones.end(), k) != ones.end() ? 1 : -1;
    if (sign * logits[k] < kLeastLead) hasMoved |= solver.move(row, k, sign * kLead - logits[k]);
  }
  return hasMoved;
}

}  // namespace

Steps correctMistakes(const FeatureMatrix& matrix, std::span<const float> sumsOfSquares,
                      const Targets& targets, const Eigen::VectorXd& shift,
                      std::unique_ptr<Solver>& solver) {
  const Design& design = matrix.design();
  auto corrected =
      std::make_unique<Corrected>(std::move(solver), design, freedomsOf(matrix, sumsOfSquares));
  const auto correctable = correctableRows(design, targets, matrix.columns().firstNgram);
  Eigen::VectorXd logits;
  std::vector<std::uint8_t> tries(design.rows());
  bool hasMoved = true;
  for (int left = kMostTries; left > 0 && std::exchange(hasMoved, false); --left) {
    // A row that was just corrected is the likeliest to be undone, so those are settled first.
    for (std::vector<std::uint32_t> rows = correctable, moved; !rows.empty(); rows.swap(moved)) {
      moved.clear();
      co_yield pacedLoop(0, rows.size(), [&](std::size_t i) {
        const std::uint32_t row = rows[i];
        corrected->logitsOf(row, logits);
        if (tries[row] < kMostTries && correctRow(row, targets, logits += shift, *corrected)) {
          ++tries[row];
          moved.push_back(row);
          hasMoved = true;
        }
        return design.lengthOf(row) * (40 + targets.outputs);
      });
    }
  }
  solver = std::move(corrected);
}

}  // namespace textlogit
