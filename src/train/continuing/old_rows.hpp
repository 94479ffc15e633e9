#pragma once

#include <span>
#include <vector>

#include "features/feature_matrix.hpp"
#include "learn/moments.hpp"
#include "learn/solver.hpp"
#include "model/model.hpp"

namespace textlogit {

/// What the rows behind a base were like, in the columns of a new matrix. A model keeps no row, but
/// its levels tell how common each feature was.
class OldRows {
 public:
  /// `matrix` must be laid out, and outlive this.
  OldRows(const Model& base, const FeatureMatrix& matrix);

  /// How many rows a base counts for.
  static double countOf(const Header& base);

  /// For each column, as a model computes it.
  [[nodiscard]] std::span<const float> sumsOfSquares() const { return sumsOfSquares_; }

  /// How freely each column's weights may move, if the old rows count for this `share`: what they
  /// leave of the prior's standard deviation, by the diagonal of their Hessian.
  [[nodiscard]] std::vector<float> priorScales(double share, Eigen::Index outputs) const;

  /// What a fit's intercept and terms add to the old rows' logits, on average.
  /// `moments` are those of the new rows' columns.
  [[nodiscard]] Eigen::VectorXd meanChange(const Solver& solver,
                                           std::span<const Moments> moments) const;

 private:
  const FeatureMatrix& matrix_;
  double count_;
  std::vector<float> sumsOfSquares_;
};

}  // namespace textlogit
