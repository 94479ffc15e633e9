#pragma once

#include <cstdint>
#include <span>

#include "common/steps.hpp"
#include "model/parameters.hpp"

namespace textlogit {

/// Puts every kind of term in the order of a model file.
Steps sortTerms(Parameters& parameters);

/// Gives the words of phrases and tallies their new numbers.
void renumberWords(Parameters& parameters, std::span<const std::uint32_t> newNumbers);

}  // namespace textlogit
