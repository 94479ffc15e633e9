#pragma once

#include <Eigen/Core>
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
  /// Fixed terms of the logits, outputs × rows; or empty.
  Eigen::MatrixXf offsets;
  /// How far the dual solver wants each right logit to lead, on top of the cross-entropy's own pull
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

  [[nodiscard]] double offsetOf(std::size_t row, Eigen::Index output) const {
    return offsets.rows() == 0 ? 0 : offsets(output, static_cast<Eigen::Index>(row));
  }
};

}  // namespace textlogit
