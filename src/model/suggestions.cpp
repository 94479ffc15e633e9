#include "model/suggestions.hpp"

#include <algorithm>
#include <cmath>

namespace textlogit {
namespace {

/// A text's words are divided by this power of their number. Less prefers long texts, which teach
/// more words and blur them more.
constexpr double kLengthPower = 0.75;
/// More holds closer to the order of the margins.
constexpr double kMarginPenalty = 3;

}  // namespace

std::vector<std::uint32_t> chooseSuggestions(const Sample& sample, std::span<const double> margins,
                                             std::size_t count, std::size_t rivals) {
  const IndexLists& words = sample.words();
  std::vector<std::uint32_t> candidates;
  for (std::uint32_t row = 0; row < margins.size() && candidates.size() < count * rivals; ++row) {
    if (sample.groupOf()[row] == row) candidates.push_back(row);
  }
  const std::vector<std::uint32_t> frequencies = countItems(words);
  std::vector<std::uint32_t> taken(frequencies.size());
  std::vector<std::uint32_t> isChosen(margins.size());
  for (std::size_t place = 0; place < std::min(count, candidates.size()); ++place) {
    std::uint32_t best = 0;
    double bestMerit = -HUGE_VAL;
    for (std::size_t i = place; i < candidates.size(); i += count) {
      const std::uint32_t row = candidates[i];
      double sum = 1;
      for (const std::uint32_t word : words[row]) {
        sum += std::log(frequencies[word]) / (1 + taken[word]);
      }
      const double merit = std::log(sum) - kLengthPower * std::log(1 + words[row].size()) -
                           kMarginPenalty * margins[row];
      if (merit <= bestMerit) continue;
      best = row;
      bestMerit = merit;
    }
    isChosen[best] = 1;
    for (const std::uint32_t word : words[best]) ++taken[word];
  }
  std::erase_if(candidates, [&](std::uint32_t row) { return isChosen[row] == 0; });
  return candidates;
}

}  // namespace textlogit
