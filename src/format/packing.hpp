#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "common/steps.hpp"
#include "model/model.hpp"

// The end of training, in steps: weights to a file, and that file to the model.

namespace textlogit {

/// Prunes a model lightly at its own step, sorts its terms and writes it. It empties `model`.
Steps pack(Parameters& model, std::vector<std::uint8_t>& file);

/// `model` is set once it is ready to use. `vectorTerms` may stand in for those that the file
/// lacks.
Steps unpack(std::span<const std::uint8_t> file, std::unique_ptr<VectorTerms> vectorTerms,
             std::unique_ptr<Model>& model);

}  // namespace textlogit
