#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "features/feature_matrix.hpp"
#include "learn/gradient_descent.hpp"
#include "learn/solver.hpp"
#include "model/parameters.hpp"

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
  Recipe(const LearningSettings& settings, const Corpus& corpus, const Header& model);

  /// Sets what the solver needs of the matrix.
  void shape(MatrixPlan& plan) const;

  [[nodiscard]] std::unique_ptr<Solver> makeSolver(const Design& design, const Targets& targets,
                                                   Eigen::MatrixXf start = {}) const;

  [[nodiscard]] bool isTuned() const { return !fixedStrength_; }
  /// The values of C to try, rising.
  [[nodiscard]] std::vector<double> candidates() const;
  /// The C that was given, or the one for rows too few to tune on.
  [[nodiscard]] double untunedStrength() const;
  [[nodiscard]] Penalty penaltyAt(double inverseStrength) const {
    return {inverseStrength, settings_.l1Ratio};
  }
  [[nodiscard]] Precision precision() const {
    return isTuned() || (hasNgrams_ && !usesDual_) ? Precision::kUsual : Precision::kExact;
  }

 private:
  LearningSettings settings_;
  Eigen::Index outputs_;
  bool isSoftmax_;
  std::optional<double> fixedStrength_;
  bool hasNgrams_;
  bool usesDual_ = false;
};

}  // namespace textlogit
