#pragma once

// Continuing from a base, by one principle: the base stands for the rows that it was trained on.
//
// So new rows are added to those as Bayes' rule would add them (Laplace's approximation), under the
// base's own penalty. Each weight starts where the base has it, and moves the less the more of
// those rows had its feature (old_rows.hpp). That holds however the new rows' labels are mixed, and
// however they are cut into calls. Rows that are still wrong are then put right by their rarest
// terms (corrections.hpp), and the change is added to the base (merge.hpp).

#include <memory>
#include <optional>
#include <vector>

#include "features/feature_matrix.hpp"
#include "model/model.hpp"
#include "train/continuing/merge.hpp"
#include "train/continuing/old_rows.hpp"
#include "train/tuning.hpp"

namespace textlogit {

/// The base's part in one training. Its methods are called in this order.
class Continuation {
 public:
  /// `base` must outlive this.
  Continuation(Model& base, const LearningSettings& learning) : base_(base), learning_(learning) {}

  /// How to read the rows: as the base does.
  [[nodiscard]] FeatureSettings settings() const;

  void addRow(std::string_view text);

  /// Of `count` label numbers, the base's and the rows'. But rows that have none of the base's and
  /// differ in their own give a model of their own labels, in which the base's logits are features.
  [[nodiscard]] std::vector<std::uint32_t> keptLabels(const IndexLists& labels,
                                                      std::size_t count) const;

  /// Gives `model`, whose labels and feature names are set, what it takes over from the base.
  void inherit(Header& model);
  /// Whether the fit is a change to the base's logits.
  [[nodiscard]] bool keepsLabels() const { return keepsLabels_; }
  /// How many of the model's labels, from the first, are the base's.
  [[nodiscard]] std::size_t learntLabels() const {
    return keepsLabels_ ? base_.parameters().labels.size() : 0;
  }

  /// Takes in the rows' named values. If the labels are not kept, adds the base's logits to them,
  /// and returns how many those are.
  std::size_t addValues(SparseRows& values, const Header& model);

  /// Sets the offsets of `targets`, and what tuning may choose. The rows past `givenRows` are made
  /// up.
  void prepare(const FeatureMatrix& matrix, const Header& model, std::size_t givenRows,
               Targets& targets, Choices& choices);

  /// After the last fit, shifts the bias so that old rows stay as they were on average, and
  /// replaces `solver` with one whose weights also give each new row its own labels.
  Steps correct(const FeatureMatrix& matrix, const Header& model, const Targets& targets,
                Tuning& tuning, std::unique_ptr<Solver>& solver) const;

  /// Adds the base to `model`, which holds the fit's own weights.
  Steps finish(const Tuning& tuning, Parameters& model) const;

 private:
  [[nodiscard]] OutputMap mapOfKeptLabels(const Header& model, const Targets& targets) const;
  [[nodiscard]] OutputMap mapOfOwnLabels(const Header& model) const;
  void scaleByRelevance(const FeatureMatrix& matrix, const Targets& targets, std::size_t givenRows,
                        Choices& choices) const;
  [[nodiscard]] Eigen::VectorXd steadyingShift(const Header& model, const Targets& targets,
                                               Eigen::VectorXd meanChange) const;

  Model& base_;
  LearningSettings learning_;
  bool keepsLabels_ = true;
  /// The base's logits, outputs × rows.
  std::vector<float> logits_;
  /// By row, the most that its named values move any of them.
  std::vector<float> swayOfFeatures_;
  /// The logits' means, where they are features.
  Eigen::VectorXd means_;
  OutputMap map_;
  std::optional<OldRows> oldRows_;
  /// The base's, and then with the new rows. The fit is made without its sharpness.
  TrackRecord record_;
};

}  // namespace textlogit
