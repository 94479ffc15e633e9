// The passive-aggressive rule (Crammer et al., 2006): a row whose label leads by too little gets
// the smallest change that gives it a clear lead. A change is the larger, the more texts it
// touches.

#include "train/continuing/corrections.hpp"

#include <algorithm>

#include "features/copies.hpp"
#include "features/row_norm.hpp"
#include "learn/primal_solver.hpp"
#include "train/continuing/corrected.hpp"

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
/// A row's features are to blame where they move a logit by more than this, and its mistake is as
/// large. Only a text of this reach then makes up for them: a commoner one would turn all its rows.
constexpr double kMistakeOfFeatures = 4;
constexpr double kReachOfRareText = 0.5;

/// How much of a correction each column takes: the inverse of how common it is, in old rows
/// and new. Only terms take any.
std::vector<float> freedomsOf(const FeatureMatrix& matrix, std::span<const Moments> moments,
                              std::span<const float> sumsOfSquares) {
  std::vector<float> freedoms(moments.size());
  for (std::uint32_t j = matrix.columns().firstNgram; j < freedoms.size(); ++j) {
    const double scale = matrix.scaleOf(j);
    const double squares = scale * scale * sumsOfSquares[j] + moments[j].squares;
    if (scale > 0) freedoms[j] = static_cast<float>(1 / squares);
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
  const auto keyOfTerms = [&](std::span<const Entry> entries) {
    Key key = 0;
    for (const Entry entry : entries) {
      if (entry.index >= firstNgram) key += extendKey(kEmptyKey, entry.index);
    }
    return key;
  };
  std::vector<Key> ofBundles(design.bundles.size());
  for (std::size_t i = 0; i < ofBundles.size(); ++i) ofBundles[i] = keyOfTerms(design.bundles[i]);
  for (const std::uint32_t row : rows) {
    Key text = keyOfTerms(design.direct[row]);
    for (const Entry use : design.uses[row]) text += ofBundles[use.index];
    const Key answer = keyOfLabels(targets.ones[row]);
    textOf[row] = texts.insert(extendKey(text, 0));
    if (textOf[row] == answers.size()) answers.push_back(answer);
    if (answers[textOf[row]] != answer) answers[textOf[row]] = kDisputed;
  }
  std::erase_if(rows, [&](std::uint32_t row) { return answers[textOf[row]] == kDisputed; });
  return rows;
}

/// Returns whether the row had to be, and could be, corrected. Without a solver it only looks.
bool correctRow(std::uint32_t row, const Targets& targets, const Eigen::VectorXd& shift,
                Eigen::VectorXd& logits, Corrected* solver, double ofFeatures = 0) {
  addScaled(logits.data(), 1, shift.data(), shift.size());
  const auto move = [&](std::uint32_t output, double amount) {
    const bool isOfFeatures = std::min(ofFeatures, std::abs(amount)) > kMistakeOfFeatures;
    return solver == nullptr ||
           solver->move(row, output, amount, isOfFeatures ? kReachOfRareText : 0);
  };
  const auto ones = targets.ones[row];
  if (targets.link == Link::kSoftmax) {
    const double own = std::exchange(logits[ones.front()], -HUGE_VAL);
    const auto rival = std::max_element(logits.begin(), logits.end());
    const double half = (kLead - (own - *rival)) / 2;
    return own - *rival < kLeastLead && move(ones.front(), half) &&
           move(static_cast<std::uint32_t>(rival - logits.begin()), -half);
  }
  bool hasMoved = false;
  for (std::uint32_t k = 0; k < static_cast<std::size_t>(logits.size()); ++k) {
    const double sign = std::find(ones.begin(), ones.end(), k) != ones.end() ? 1 : -1;
    if (sign * logits[k] < kLeastLead) hasMoved |= move(k, sign * kLead - logits[k]);
  }
  return hasMoved;
}

}  // namespace

Steps correctMistakes(const FeatureMatrix& matrix, std::span<const Moments> moments,
                      std::span<const float> sumsOfSquares, std::span<const float> swayOfFeatures,
                      const Targets& targets, const Eigen::VectorXd& shift,
                      std::unique_ptr<Solver>& solver) {
  const Design& design = matrix.design();
  auto corrected = std::make_unique<Corrected>(std::move(solver), design,
                                               freedomsOf(matrix, moments, sumsOfSquares));
  const auto correctable = correctableRows(design, targets, matrix.columns().firstNgram);
  Eigen::VectorXd logits;
  std::vector<std::uint8_t> tries(design.rows());
  bool hasMoved = true;
  for (int left = kMostTries; left > 0 && std::exchange(hasMoved, false); --left) {
    co_yield corrected->sweep();
    // A row that was just corrected is the likeliest to be undone, so those are settled first.
    bool isFirstLook = true;
    for (std::vector<std::uint32_t> rows = correctable, moved; !rows.empty(); rows.swap(moved)) {
      moved.clear();
      co_yield pacedLoop(0, rows.size(), [&](std::size_t i) {
        const std::uint32_t row = rows[i];
        const std::size_t work = design.lengthOf(row) * 4 + targets.outputs;
        if (tries[row] == kMostTries) return work;
        if (isFirstLook) {
          corrected->roughLogitsOf(row, logits);
          if (!correctRow(row, targets, shift, logits, nullptr)) return work;
        }
        corrected->logitsOf(row, logits);
        if (correctRow(row, targets, shift, logits, corrected.get(), swayOfFeatures[row])) {
          ++tries[row];
          moved.push_back(row);
          hasMoved = true;
        }
        return design.lengthOf(row) * (40 + targets.outputs);
      });
      isFirstLook = false;
    }
  }
  solver = std::move(corrected);
}

}  // namespace textlogit
