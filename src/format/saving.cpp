#include "format/saving.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "format/pruner.hpp"

namespace textlogit {

std::vector<std::uint8_t> shrink(const Parameters& model, std::size_t bytes, std::size_t maxBytes) {
  std::vector<std::uint8_t> file = Pruner(model).fileWithin(maxBytes);
  if (file.size() <= maxBytes) return file;
  const std::size_t smallest = std::min(file.size(), bytes);
  throw Error("SIZE_TOO_SMALL",
              "The model cannot fit in " + std::to_string(maxBytes) +
                  " bytes: the smallest possible size is " + std::to_string(smallest) +
                  " bytes. Raise maxBytes.",
              {.smallestBytes = smallest, .options = {"maxBytes"}});
}

}  // namespace textlogit
