#include <memory>

#include "vectors/table_file.hpp"
#include "wasm/boundary.hpp"

namespace textlogit {
namespace {

/// The reading of one table.
struct Decoding {
  explicit Decoding(const val& bytes) : file(toBytes(bytes)), steps(readTable(file, image)) {}

  std::vector<std::uint8_t> file;
  TableImage image;
  Steps steps;
};

std::unique_ptr<Decoding> startDecoding(const val& file) {
  return std::make_unique<Decoding>(file);
}

/// The image, or undefined while there is more to do.
val step(Decoding& decoding) {
  return decoding.steps.next() ? val() : toTypedArray<std::uint8_t>(decoding.image);
}

}  // namespace

EMSCRIPTEN_BINDINGS(vectors) {
  emscripten::class_<Decoding>("Decoding").function("step", kGuarded<step>);
  emscripten::function("startDecoding", kGuarded<startDecoding>);
}

}  // namespace textlogit
