#pragma once

#include <array>
#include <span>
#include <vector>

#include "model/model.hpp"
#include "model/sample.hpp"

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
  /// The 95% interval of the accuracy.
  std::array<double, 2> accuracyInterval{};
  Sample::Census census;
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

  /// Judges a row of `sample`, given its input again.
  void judge(Model& model, Input input, std::uint32_t row);

  /// Each row of `sample` must have been judged once, and the sample closed.
  [[nodiscard]] Report report() const;

  Sample sample;
  std::vector<Outcome> outcomes;
  [[nodiscard]] std::span<const std::uint32_t> givenAt(std::size_t outcome) const {
    return sample.labels()[outcomes[outcome].row];
  }
  /// Likeliest first.
  IndexLists predicted;

 private:
  void addMultiLabel(std::span<const std::uint32_t> labels, double threshold, Outcome& outcome);
  void countLabels(Report& report) const;
  void measureConfidence(Report& report) const;
  void boundAccuracy(Report& report) const;

  bool isMultiLabel_ = false;
  std::vector<double> probabilities_;
  /// The sum over the rows that the model could have had right, and their number.
  double loss_ = 0;
  std::size_t rowsInLoss_ = 0;
};

}  // namespace textlogit
