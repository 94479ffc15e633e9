#pragma once

#include <random>

#include "common/design.hpp"
#include "learn/solver.hpp"

namespace textlogit {

/// A seeded random problem with a dense block, whose bundles overlap, and whose targets lean on the
/// first columns.
struct RandomProblem {
  RandomProblem(Link link, Eigen::Index outputs, std::size_t rows = 120) {
    std::mt19937 random(7);
    const auto value = [&] { return 0.1F + static_cast<float>(random() % 100) / 200; };
    const auto below = [&](std::size_t bound) {
      return static_cast<std::uint32_t>(random() % bound);
    };
    design.columns = 38;
    design.dense = {.first = 30, .width = 2, .lanes = Lanes(2 * rows)};
    for (std::size_t i = 0; i < 8 * rows; ++i)
      floatsOf(design.dense.lanes)[i] = std::sin(i * i) / 4;
    for (std::uint32_t bundle = 0; bundle < 12; ++bundle) {
      for (std::uint32_t part = 0; part < 4; ++part) {
        design.bundles.items.push_back({15 + bundle + part, value()});
      }
      design.bundles.endList();
    }
    targets.link = link;
    targets.outputs = outputs;
    for (std::size_t row = 0; row < rows; ++row) {
      const std::uint32_t column = below(7);
      design.direct.add(std::vector<Entry>{{0, 1}, {1 + column, value()}, {8 + below(7), value()}});
      design.uses.add(std::vector<Entry>{{below(6), value()}, {6 + below(6), value()}});
      const std::uint32_t label = below(4) == 0 ? below(outputs + 1) : column % (outputs + 1);
      if (label < outputs || link == Link::kSoftmax) targets.ones.items.push_back(label % outputs);
      targets.ones.endList();
      targets.weights.push_back(row % 10 == 9 ? 0 : 2 * value());
    }
  }

  /// Rows × columns.
  [[nodiscard]] Eigen::MatrixXd dense() const {
    Eigen::MatrixXd x = Eigen::MatrixXd::Zero(design.rows(), design.columns);
    for (std::size_t row = 0; row < design.rows(); ++row) {
      design.forEach(row, [&](std::uint32_t column, double value) { x(row, column) += value; });
    }
    return x;
  }

  [[nodiscard]] Eigen::MatrixXd weightsOf(const Solver& solver) const {
    Eigen::MatrixXd weights(targets.outputs, design.columns);
    Eigen::VectorXd column;
    for (std::size_t j = 0; j < design.columns; ++j) {
      solver.weightsOf(j, column);
      weights.col(j) = column;
    }
    return weights;
  }

  /// The weighted cross-entropy, straight from its definition.
  [[nodiscard]] double loss(const Eigen::MatrixXd& weights) const {
    const Eigen::MatrixXd logits = weights.lazyProduct(dense().transpose());
    double total = 0;
    for (std::size_t row = 0; row < design.rows(); ++row) {
      const Eigen::ArrayXd powers = logits.col(row).array().exp();
      double own =
          targets.link == Link::kSoftmax ? std::log(powers.sum()) : (1 + powers).log().sum();
      for (const std::uint32_t output : targets.ones[row]) own -= logits(output, row);
      total += targets.weights[row] * own;
    }
    return total;
  }

  /// By central differences.
  [[nodiscard]] Eigen::MatrixXd gradient(const Eigen::MatrixXd& weights) const {
    Eigen::MatrixXd result = weights;
    for (Eigen::Index i = 0; i < weights.size(); ++i) {
      Eigen::MatrixXd moved = weights;
      moved(i) += 1e-5;
      const double above = loss(moved);
      moved(i) -= 2e-5;
      result(i) = (above - loss(moved)) / 2e-5;
    }
    return result;
  }

  Design design;
  Targets targets;
};

}  // namespace textlogit
