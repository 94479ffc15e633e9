#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace textlogit {

/// Fills `chosen` with the labels whose probability reaches the threshold, likeliest first.
void chooseLabels(std::span<const double> probabilities, double threshold,
                  std::vector<std::uint32_t>& chosen);

}  // namespace textlogit
