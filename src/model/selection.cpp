#include "model/selection.hpp"

#include "common/ordering.hpp"

namespace textlogit {

void chooseLabels(std::span<const double> probabilities, double threshold,
                  std::vector<std::uint32_t>& chosen) {
  chosen.clear();
  for (std::uint32_t label = 0; label < probabilities.size(); ++label) {
    if (probabilities[label] >= threshold) chosen.push_back(label);
  }
  if (chosen.size() < 2) return;
  std::vector<std::uint32_t> order =
      orderBy(chosen.size(), [&](std::size_t i) { return sortKey(-probabilities[chosen[i]]); });
  for (std::uint32_t& place : order) place = chosen[place];
  chosen.swap(order);
}

}  // namespace textlogit
