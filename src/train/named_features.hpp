#pragma once

#include "features/named_values.hpp"
#include "model/parameters.hpp"

namespace textlogit {

/// How much may be done to named values before their weights apply.
enum class ValueHandling : std::uint8_t {
  /// Nothing, as in the textbook.
  kRaw,
  /// Only what leaves the objective as it is: a feature that every row has is centred.
  kCentred,
  /// Also clipping, damping of outliers, and a feature for a value's presence.
  kRobust,
};

/// Gives a transform to each named feature of `model` that has none, and adds the features that
/// mark presence. Those that have one, from a base, only widen their range to take in `rows`.
/// `hasOtherRows` says that the model also stands for rows that lacked the new features.
void fitTransforms(const NamedRows& rows, ValueHandling handling, bool hasOtherRows, Header& model);

/// The values that the weights of `model` multiply. Zeros are left out.
SparseRows transformRows(const NamedRows& rows, const Header& model);

/// Categories are flags named "key=value". Where nearly every row has one of a key, their mean
/// weight is moved into the bias, so that an unseen or missing one leaves the average.
class Categories {
 public:
  Categories(const SparseRows& values, const Header& model);
  void centre(Header& model) const;

 private:
  /// For each key: its features, and the share of their weights that is moved.
  std::vector<std::vector<Entry>> keys_;
};

}  // namespace textlogit
