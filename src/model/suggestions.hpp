#pragma once

#include <span>
#include <vector>

#include "model/sample.hpp"

namespace textlogit {

/// Chooses up to `count` rows to label, none a copy of an earlier one, and returns them rising. The
/// first rows of `sample`, which must be closed, are the candidates, by rising `margins`. The rest
/// only show which words are common.
///
/// Each is the best of `rivals` candidates: it has a small margin, and common words that those
/// chosen before it lack (after Settles and Craven's information density, 2008).
std::vector<std::uint32_t> chooseSuggestions(const Sample& sample, std::span<const double> margins,
                                             std::size_t count, std::size_t rivals);

}  // namespace textlogit
