#pragma once

#include <Eigen/Core>

#include "model/parameters.hpp"

namespace textlogit {

/// How a model that continues from `base` reads text: as `base` does. Class counts stay as they
/// are, and new words are learnt by their counts.
inline FeatureSettings continuedSettings(const Parameters& base) {
  FeatureSettings settings = base.settings;
  if (base.classCountSums > 0 && !settings.hasNgrams()) {
    settings.wordNgrams = {1, 1};
    settings.rawCounts = true;
  }
  return settings;
}

/// Carries a base model's outputs over to those of a model with the same labels first.
class OutputMap {
 public:
  OutputMap(const Header& base, const Header& next)
      : splits_(base.isBinary() && !next.isBinary()),
        newLabels_(std::ssize(next.labels) - std::ssize(base.labels)) {}

  /// Adds a weight or a logit that the base has for one of its outputs.
  void add(Eigen::Index output, double value, Eigen::Ref<Eigen::VectorXd> to) const {
    if (splits_) {
      to[0] -= value / 2;
      to[1] += value / 2;
    } else {
      to[output] += value;
    }
  }

  /// A label that the base lacks starts unlikely, so that it takes only the texts that it learns.
  void addHandicap(double factor, Eigen::Ref<Eigen::VectorXd> to) const {
    to.tail(newLabels_).array() -= 2 * factor;
  }

 private:
  bool splits_;
  Eigen::Index newLabels_;
};

}  // namespace textlogit
