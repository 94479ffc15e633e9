#include "wasm/vector_bindings.hpp"

#include "vectors/table_file.hpp"

namespace textlogit {
namespace {

val viewOf(const TableImage& image) {
  return val(emscripten::typed_memory_view(image.size(),
                                           reinterpret_cast<const std::uint8_t*>(image.data())));
}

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
  return decoding.steps.next() ? val() : viewOf(decoding.image).call<val>("slice");
}

std::unique_ptr<Tables> joinTables(const val& images) {
  std::vector<TableImage> tables;
  for (const val& image : emscripten::vecFromJSArray<val>(images)) {
    viewOf(tables.emplace_back(image["length"].as<std::size_t>(), '\0')).call<void>("set", image);
  }
  return std::make_unique<Tables>(std::make_shared<WordVectors>(std::move(tables)));
}

val finishDraft(const val& draft, Tables& tables, const val& folding) {
  return toTypedArray<std::uint8_t>(
      wholeFile(toBytes(draft), *tables.vectors, foldingFrom(folding)));
}

}  // namespace

val toObject(const Folding& folding) {
  val object = val::object();
  object.set("weights",
             toTypedArray<double>(std::span(folding.weights.data(), folding.weights.size())));
  object.set("levels", toTypedArray<std::uint8_t>(folding.levels));
  object.set("step", double{folding.step});
  return object;
}

Folding foldingFrom(const val& object) {
  const std::vector<double> weights = toNumbers(object["weights"]);
  return {Eigen::MatrixXd::Map(weights.data(), static_cast<Eigen::Index>(weights.size() / kAxes),
                               kAxes),
          toBytes(object["levels"]), static_cast<float>(object["step"].as<double>())};
}

EMSCRIPTEN_BINDINGS(vectors) {
  emscripten::class_<Decoding>("Decoding").function("step", kGuarded<step>);
  const emscripten::class_<Tables> tables("Tables");
  emscripten::function("joinTables", kGuarded<joinTables>);
  emscripten::function("finishDraft", kGuarded<finishDraft>);
  emscripten::function("startDecoding", kGuarded<startDecoding>);
}

}  // namespace textlogit
