#include <memory>

#include "vectors/table_file.hpp"
#include "vectors/word_vectors.hpp"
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

std::unique_ptr<WordVectors> joinTables(const val& images) {
  std::vector<TableImage> tables;
  for (const val& image : emscripten::vecFromJSArray<val>(images)) tables.push_back(toBytes(image));
  return std::make_unique<WordVectors>(std::move(tables));
}

}  // namespace

EMSCRIPTEN_BINDINGS(vectors) {
  emscripten::class_<Decoding>("Decoding").function("step", kGuarded<step>);
  const emscripten::class_<WordVectors> vectors("WordVectors");
  emscripten::function("joinTables", kGuarded<joinTables>);
  emscripten::function("startDecoding", kGuarded<startDecoding>);
}

}  // namespace textlogit
