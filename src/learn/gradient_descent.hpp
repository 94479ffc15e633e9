#pragma once

#include <limits>
#include <memory>
#include <span>

#include "learn/solver.hpp"

namespace textlogit {

struct DescentSettings {
  double learningRate = 0.1;
  /// Rows for each update. 1 is stochastic descent, and all rows are batch descent.
  std::size_t batchSize = std::numeric_limits<std::size_t>::max();
  std::size_t epochs = 100;
};

/// A row-major matrix of doubles, as a solver reads a design.
struct DenseRows {
  std::span<const double> values;
  std::size_t columns = 0;

  template <class Visit>
  void forEach(std::size_t row, Visit visit) const {
    for (std::uint32_t column = 0; column < columns; ++column) {
      visit(column, values[row * columns + column]);
    }
  }
  [[nodiscard]] std::size_t lengthOf(std::size_t /*row*/) const { return columns; }
};

/// The loss that each epoch reports is taken before its updates. Throws if the loss has grown.
std::unique_ptr<Solver> makeGradientDescent(const Design& design, const Targets& targets,
                                            const DescentSettings& settings);
/// The same, from the weights `start`.
std::unique_ptr<Solver> makeGradientDescent(const DenseRows& rows, const Targets& targets,
                                            const DescentSettings& settings,
                                            const Eigen::MatrixXd& start);

}  // namespace textlogit
