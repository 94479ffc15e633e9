#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "features/feature_matrix.hpp"
#include "learn/gradient_descent.hpp"
#include "learn/solver.hpp"

namespace textlogit {

/// What the user asks of the learning.
struct LearningSettings {
  /// C. Without it, the penalty is tuned and the probabilities are calibrated.
  std::optional<double> inverseStrength;
  double l1Ratio = 0;
  bool balancesClasses = false;
  std::optional<DescentSettings> descent;
  std::optional<double> naiveBayesAlpha;
};

/// The choices that follow from the settings and the data: which solver, on which matrix, with
/// which penalties.
class Recipe {
 public:
  Recipe(const LearningSettings& settings, const Corpus& corpus, Eigen::Index outputs);

  /// Sets what the solver needs of the matrix.
  void shape(MatrixPlan& plan) const;

  [[nodiscard]] std::unique_ptr<Solver> makeSolver(const Design& design, const Targets& targets,
                                                   const Eigen::MatrixXf& start = {}) const;

  [[nodiscard]] bool isTuned() const { return !fixedStrength_; }
  /// The values of C to try, rising.
  [[nodiscard]] std::vector<double> candidates() const;
  /// The C that was given, or the one for rows too few to tune on.
  [[nodiscard]] double untunedStrength() const;
  [[nodiscard]] Penalty penaltyAt(double inverseStrength) const {
    return {inverseStrength, settings_.l1Ratio};
  }
  [[nodiscard]] Precision precision() const {
    return hasNgrams_ || isTuned() ? Precision::kUsual : Precision::kExact;
  }

 private:
  LearningSettings settings_;
  Eigen::Index outputs_;
  std::optional<double> fixedStrength_;
  bool hasNgrams_;
  bool usesDual_ = false;
};

}  // namespace textlogit
