#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <cstdint>
#include <vector>

#include "common/lists.hpp"

namespace textlogit {

/// How logits become probabilities. Two exclusive classes are one sigmoid.
enum class Link : std::uint8_t { kSigmoid, kSoftmax };

/// What is to be learnt about each row.
struct Targets {
  Link link = Link::kSigmoid;
  Eigen::Index outputs = 1;
  /// The outputs whose target is 1.
  IndexLists ones;
  /// How much each row counts. A row of weight 0 is left out.
  std::vector<float> weights;
  /// Sigmoids only: how much each output counts in a row where its target is 0, and where it is 1.
  /// Both are empty if all count alike.
  std::vector<float> offWeights, onWeights;
  /// Fixed terms of the logits, outputs × rows; or empty. Beside them the intercept is a change,
  /// and is penalised as the other changes are.
  Eigen::MatrixXf offsets;
  /// How far the dual solver wants each right logit to lead, beyond what the cross-entropy asks
  /// (Gimpel and Smith's softmax-margin, 2010). The logits then need calibrating.
  float margin = 0;

  [[nodiscard]] std::vector<std::uint32_t> countedRows() const {
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < weights.size(); ++row) {
      if (weights[row] > 0) rows.push_back(row);
    }
    return rows;
  }

  [[nodiscard]] double totalWeight() const {
    double total = 0;
    for (const float weight : weights) total += weight;
    return total;
  }

  [[nodiscard]] bool weighsOutputs() const { return !onWeights.empty(); }

  /// Writes how much each output counts in a row, if it `weighsOutputs`.
  void writeOutputWeights(std::size_t row, float* outputWeights) const {
    std::copy(offWeights.begin(), offWeights.end(), outputWeights);
    for (const std::uint32_t output : ones[row]) outputWeights[output] = onWeights[output];
  }

  [[nodiscard]] double offsetOf(std::size_t row, Eigen::Index output) const {
    return offsets.rows() == 0 ? 0 : offsets(output, static_cast<Eigen::Index>(row));
  }
};

}  // namespace textlogit
