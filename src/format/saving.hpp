#pragma once

#include <cstdint>
#include <vector>

#include "model/parameters.hpp"

namespace textlogit {

/// The file of a model that now has `bytes`, pruned to `maxBytes`. It throws if none is that small.
std::vector<std::uint8_t> shrink(const Parameters& model, std::size_t bytes, std::size_t maxBytes);

}  // namespace textlogit
