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

  /// The textbook's methods, which take features as they are and have no penalty unless given one.
  [[nodiscard]] bool isPlain() const { return descent || naiveBayesAlpha; }
  [[nodiscard]] bool isTuned() const { return !inverseStrength && !isPlain(); }
};

/// Tuning holds out one of `folds` at a time, until it has judged about so many `rows`. More rows
/// steady the temperature, and each round costs as much as a fit.
struct Judging {
  std::uint32_t folds = 7;
  double rows = 1000;
};

/// The choices that follow from the settings and the data: which solver, on which matrix, with
/// which penalties.
class Recipe {
 public:
  /// The rows have `namedValues` in all. `hasOffsets` says that the fit adds to fixed logits.
  Recipe(const LearningSettings& settings, const Corpus& corpus, std::size_t namedValues,
         const Header& model, bool hasOffsets, bool mayBlend);

  /// Sets what the solver needs of the matrix.
  void shape(MatrixPlan& plan) const;

  [[nodiscard]] std::unique_ptr<Solver> makeSolver(const Design& design, const Targets& targets,
                                                   Eigen::MatrixXf start = {}) const;

  [[nodiscard]] bool isTuned() const { return settings_.isTuned(); }
  [[nodiscard]] bool isMultiLabel() const { return isMultiLabel_; }
  [[nodiscard]] bool balancesClasses() const { return settings_.balancesClasses; }
  /// With one label a row, classes are balanced by the rows' weights.
  [[nodiscard]] bool balancesRows() const { return balancesClasses() && !isMultiLabel_; }
  /// They leave few rows to each.
  [[nodiscard]] bool hasManyClasses() const { return !isMultiLabel_ && outputs_ >= 10; }
  [[nodiscard]] Judging judging() const;
  /// The values of C to try, rising.
  [[nodiscard]] std::vector<double> inverseStrengthsToTry() const;
  /// True if a C that gains nothing may still be followed by one that does, as under L1.
  [[nodiscard]] bool hasPlateaus() const { return method_ != Method::kDual; }
  /// Whether a share of Naive Bayes is added to the fit. Tuning chooses the share.
  [[nodiscard]] bool blends() const { return isTuned() && margin() > 0 && mayBlend_; }
  /// The margin of fits that are calibrated afterwards.
  [[nodiscard]] float margin() const;
  /// The C that was given, or the one for rows too few to tune on.
  [[nodiscard]] double untunedInverseStrength() const;
  [[nodiscard]] Penalty penaltyAt(double inverseStrength) const {
    return {inverseStrength, settings_.l1Ratio};
  }
  /// Of the last fit.
  [[nodiscard]] Precision precision() const;

 private:
  enum class Method : std::uint8_t { kDual, kAdmm, kQuasiNewton, kGradientDescent, kCounting };

  [[nodiscard]] Method chooseMethod(const Corpus& corpus, std::size_t namedValues) const;
  [[nodiscard]] bool usesDual() const {
    return method_ == Method::kDual || method_ == Method::kAdmm;
  }

  LearningSettings settings_;
  std::size_t rows_;
  Eigen::Index outputs_;
  bool isMultiLabel_;
  bool hasNgrams_;
  bool hasOffsets_;
  bool mayBlend_;
  /// The rows have more of them than their words would cost.
  bool hasManyClassCounts_;
  Method method_;
};

}  // namespace textlogit
