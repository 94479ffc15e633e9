#include "format/packing.hpp"

#include "common/cold.hpp"
#include "format/file_format.hpp"
#include "format/pruner.hpp"
#include "format/term_order.hpp"

namespace textlogit {

TEXTLOGIT_COLD Steps pack(Parameters& model, std::vector<std::uint8_t>& file) {
  Parameters pruned;
  {
    Pruner pruner(model);
    co_yield pruner.lightly(model.step, pruned);
  }
  model = {};
  co_yield sortTerms(pruned);
  co_yield writeModel(pruned, file);
}

TEXTLOGIT_COLD Steps unpack(std::span<const std::uint8_t> file,
                            std::unique_ptr<VectorTerms> vectorTerms,
                            std::unique_ptr<Model>& model) {
  Parameters parameters;
  co_yield readModel(file, parameters);
  auto unprepared =
      std::make_unique<Model>(std::move(parameters), Model::Unprepared{}, std::move(vectorTerms));
  co_yield unprepared->prepare();
  model = std::move(unprepared);
}

}  // namespace textlogit
