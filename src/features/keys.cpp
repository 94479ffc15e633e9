#include "features/keys.hpp"

namespace textlogit {

Key keyOf(std::string_view word) {
  return keyOfBlocks(word.size(), [&](std::size_t at) { return loadChunk(word, at); });
}

}  // namespace textlogit
