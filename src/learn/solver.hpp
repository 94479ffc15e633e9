#pragma once

#include <Eigen/Core>

#include "common/design.hpp"
#include "common/steps.hpp"
#include "learn/targets.hpp"

namespace textlogit {

/// scikit-learn's objective, with s the row weights and the intercept left out of the norms:
///
///   Σ sᵢ · crossEntropyᵢ + (l1Ratio · ‖W‖₁ + (1 − l1Ratio) · ½‖W‖²) / C
struct Penalty {
  /// C. Infinity means no penalty.
  double inverseStrength = 1;
  double l1Ratio = 0;

  [[nodiscard]] double l1() const { return l1Ratio / inverseStrength; }
  [[nodiscard]] double l2() const { return (1 - l1Ratio) / inverseStrength; }
};

/// How near to the optimum a solver must come.
enum class Precision : std::uint8_t {
  /// Enough to compare one penalty with another.
  kRough,
  /// Enough that accuracy no longer changes.
  kUsual,
  /// Enough to agree with other software.
  kExact,
};

/// Finds the weights for one design and its targets, both of which must outlive it.
class Solver {
 public:
  virtual ~Solver() = default;

  /// A later call starts from the result of the one before.
  virtual Steps solve(Penalty penalty, Precision precision) = 0;

  /// The weights of one column, one for each output.
  virtual void weightsOf(std::size_t column, Eigen::VectorXd& weights) const = 0;

  /// The logits of any row of the design, whether it was counted or not.
  virtual void logitsOf(std::size_t row, Eigen::VectorXd& logits) = 0;

  /// A warm start for a solver of the same kind, on a design of the same shape.
  [[nodiscard]] virtual Eigen::MatrixXf state() const = 0;
};

}  // namespace textlogit
