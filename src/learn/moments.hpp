#pragma once

#include <span>
#include <vector>

#include "common/design.hpp"
#include "common/steps.hpp"

namespace textlogit {

/// Of some values: their sum, and that of their squares.
struct Moments {
  double sum = 0;
  double squares = 0;
};

/// Those of each column's entries, as `Design::forEach` gives them, with each row counted by its
/// weight. It opens each bundle once.
Steps sumMoments(const Design& design, std::span<const float> weights,
                 std::vector<Moments>& ofColumns);

}  // namespace textlogit
