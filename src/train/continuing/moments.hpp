#pragma once

#include <vector>

#include "common/design.hpp"

namespace textlogit {

/// Of some values: their sum, and that of their squares.
struct Moments {
  double sum = 0;
  double squares = 0;
};

/// Those of each column's entries, as `Design::forEach` gives them. It opens each bundle once.
std::vector<Moments> momentsOfColumns(const Design& design);

}  // namespace textlogit
