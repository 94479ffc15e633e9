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
  /// `labels` lists each row's. A base model has the first `baseLabels` of the model's.
  Recipe(const LearningSettings& settings, const Corpus& corpus, const Header& model,
         const IndexLists& labels, std::size_t baseLabels);

  /// Sets what the solver needs of the matrix.
  void shape(MatrixPlan& plan) const;

  [[nodiscard]] std::unique_ptr<Solver> makeSolver(const Design& design, const Targets& targets,
                                                   Eigen::MatrixXf start = {}) const;

  [[nodiscard]] bool isTuned() const { return !settings_.inverseStrength && !isPlain(); }
  [[nodiscard]] bool isMultiLabel() const { return isMultiLabel_; }
  [[nodiscard]] bool shiftsBias() const { return settings_.balancesClasses && !isMultiLabel_; }
  /// The values of C to try, rising.
  [[nodiscard]] std::vector<double> strengthsToTry() const;
  /// True if a C that gains nothing may still be followed by one that does, as under L1.
  [[nodiscard]] bool hasPlateaus() const { return method_ != Method::kDual; }
  /// What to try multiplying a base model's logits by.
  [[nodiscard]] std::vector<double> trustsToTry() const;
  /// The margin of fits that are calibrated afterwards.
  [[nodiscard]] float margin() const;
  /// The C that was given, or the one for rows too few to tune on.
  [[nodiscard]] double untunedStrength() const;
  [[nodiscard]] Penalty penaltyAt(double inverseStrength) const {
    return {inverseStrength, settings_.l1Ratio};
  }
  /// Of the last fit.
  [[nodiscard]] Precision precision() const;

 private:
  enum class Method : std::uint8_t { kDual, kAdmm, kQuasiNewton, kGradientDescent, kCounting };

  [[nodiscard]] Method chooseMethod(const Corpus& corpus) const;
  [[nodiscard]] bool usesDual() const {
    return method_ == Method::kDual || method_ == Method::kAdmm;
  }
  /// The textbook's methods, which have no penalty unless one is given.
  [[nodiscard]] bool isPlain() const {
    return method_ == Method::kGradientDescent || method_ == Method::kCounting;
  }

  LearningSettings settings_;
  std::size_t rows_;
  Eigen::Index outputs_;
  bool isMultiLabel_;
  bool hasNgrams_;
  bool hasBase_;
  Method method_;
  /// The rows have more than half of the base's labels.
  bool coversBase_ = false;
};

}  // namespace textlogit
