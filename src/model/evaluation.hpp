#pragma once

#include <array>
#include <span>
#include <vector>

#include "model/model.hpp"

namespace textlogit {

/// Figures as scikit-learn defines them. Labels past the model's own are those that it lacks.
struct Report {
  struct LabelFigures {
    double precision = 0, recall = 0, f1 = 0;
    std::uint32_t hits = 0, support = 0, predicted = 0;
  };
  struct ThresholdFigures {
    double threshold = 0, answered = 0, accuracy = 0;
  };

  double accuracy = 0, macroF1 = 0, microF1 = 0, precisionAtOne = 0, logLoss = 0,
         calibrationError = 0;
  std::vector<LabelFigures> perLabel;
  std::vector<ThresholdFigures> thresholds;
  /// Given × predicted, row by row. For multi-label, a 2 × 2 table for each label.
  std::vector<std::uint32_t> confusion;
  /// Places in `Evaluation::outcomes`, the least likely given answer first.
  std::vector<std::uint32_t> mistakes;
};

/// Collects what one model, or the models of several folds, say about labelled rows.
class Evaluation {
 public:
  struct Outcome {
    std::uint32_t row = 0;
    /// Of the given label; for multi-label, of the least likely given answer.
    double givenProbability = 0;
    double bestProbability = 0;
    bool isBestGiven = false;
  };

  /// `labels` has no repeats.
  void add(Model& model, Input input, std::span<const std::uint32_t> labels, std::uint32_t row);

  [[nodiscard]] Report report() const;

  std::vector<Outcome> outcomes;
  IndexLists given;
  /// Likeliest first.
  IndexLists predicted;

 private:
  void addMultiLabel(std::span<const std::uint32_t> labels, double threshold, Outcome& outcome);
  void countLabels(Report& report) const;
  void measureConfidence(Report& report) const;

  bool isMultiLabel_ = false;
  std::vector<double> probabilities_;
  double loss_ = 0;
};

}  // namespace textlogit
