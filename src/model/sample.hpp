#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "features/copies.hpp"
#include "model/model.hpp"

namespace textlogit {

/// Labelled rows on which models are judged: which of them belong together, whatever the model.
class Sample {
 public:
  struct Census {
    /// The rows that are copies of an earlier one, and those of them that have other labels.
    std::size_t copies = 0, conflictingCopies = 0;
    /// The share of the rows that have the commonest labels.
    double baselineAccuracy = 0;
  };

  Sample();
  Sample(const Sample&) = delete;
  Sample& operator=(const Sample&) = delete;

  /// `labels` has no repeats. Rows of one `group` belong together, unless it is 0.
  void add(Input input, std::span<const std::uint32_t> labels, std::uint32_t group = 0);
  /// Once all rows have been added, takes the next step in finding the copies. False when done.
  bool close() { return closing_.next(); }

  [[nodiscard]] const IndexLists& labels() const { return labels_; }
  /// For each row, the first of those that it belongs with: by its group, or as a copy.
  [[nodiscard]] const std::vector<std::uint32_t>& groupOf() const { return groupOf_; }
  [[nodiscard]] const Census& census() const { return census_; }

 private:
  Steps findGroups();

  Corpus corpus_;
  IndexLists labels_;
  std::vector<std::uint32_t> groups_, groupOf_;
  Census census_;
  Steps closing_ = findGroups();
};

}  // namespace textlogit
