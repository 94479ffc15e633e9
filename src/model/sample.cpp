#include "model/sample.hpp"

#include <algorithm>

namespace textlogit {
namespace {

FeatureSettings wordsAlone() {
  FeatureSettings settings;
  settings.wordNgrams = {1, 1};
  return settings;
}

}  // namespace

Sample::Sample() : corpus_(wordsAlone()) {}

void Sample::add(Input input, std::span<const std::uint32_t> labels, std::uint32_t group) {
  corpus_.add(input.text, input.values);
  labels_.add(labels);
  groups_.push_back(group);
}

Steps Sample::findGroups() {
  RowSets sets;
  co_yield findCopies(corpus_, sets);
  KeyTable answers;
  std::vector<std::uint32_t> counts(labels_.size() + 1);
  std::uint32_t commonest = 0;
  for (std::uint32_t row = 0; row < labels_.size(); ++row) {
    const Key answer = keyOfLabels(labels_[row]);
    const std::uint32_t first = sets.firstOf(row);
    commonest = std::max(commonest, ++counts[answers.insert(answer)]);
    census_.copies += first != row ? 1 : 0;
    census_.conflictingCopies += keyOfLabels(labels_[first]) != answer ? 1 : 0;
  }
  census_.baselineAccuracy = shareOf(commonest, labels_.size());
  groupOf_ = joinGroups(sets, groups_);
}

}  // namespace textlogit
