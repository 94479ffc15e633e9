#pragma once

#include <memory>
#include <vector>

#include "learn/solver.hpp"

namespace textlogit {

/// Another solver's weights, and changes to them. It keeps each row's logits, and adds the recent
/// changes to them in a *sweep*, which opens each bundle once.
class Corrected final : public Solver {
 public:
  /// A few amounts for each column or bundle, by output.
  using Changes = std::vector<std::vector<Entry>>;

  /// `freedoms` say how much of a change each column takes.
  Corrected(std::unique_ptr<Solver> fitted, const Design& design, std::vector<float> freedoms)
      : fitted_(std::move(fitted)),
        design_(design),
        freedoms_(std::move(freedoms)),
        changes_(design.columns),
        recent_(design.columns),
        sums_(design.columns) {}

  Steps solve(Penalty penalty, Precision precision) override {
    return fitted_->solve(penalty, precision);
  }
  [[nodiscard]] Eigen::MatrixXf state() const override { return fitted_->state(); }

  void weightsOf(std::size_t column, Eigen::VectorXd& weights) const override;

  /// The first must end before any logits are asked for.
  Steps sweep();
  void logitsOf(std::size_t row, Eigen::VectorXd& logits) override;
  /// Far quicker, since it leaves out the changes to the row's bundles since the last sweep.
  void roughLogitsOf(std::size_t row, Eigen::VectorXd& logits) const;

  /// Adds `amount` to one of the row's logits, if its *reach* is above `leastReach`. That is the
  /// sum of its squared values times their freedoms: about 1 for each term that no other row has.
  bool move(std::size_t row, std::uint32_t output, double amount, double leastReach);

 private:
  std::unique_ptr<Solver> fitted_;
  const Design& design_;
  std::vector<float> freedoms_;
  /// All changes, and those since the last sweep.
  Changes changes_, recent_;
  /// By row, as of the last sweep.
  std::vector<Eigen::VectorXd> logits_;
  /// Zero between calls of `move`.
  std::vector<float> sums_;
  std::vector<std::uint32_t> columns_;
};

}  // namespace textlogit
