#include "wasm/boundary.hpp"

#include <cstddef>
#include <cstdlib>
#include <new>
#include <stdexcept>

#include "text/utf16.hpp"

namespace textlogit {
namespace {

template <class Number>
val copyToArray(std::span<const Number> numbers) {
  return val::global("Array").call<val>(
      "from", emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

Address allocate(std::size_t size) { return reinterpret_cast<Address>(::operator new(size)); }
void release(Address address) { ::operator delete(itemsAt<char>(address, 0).data()); }

/// The size of `Row` and `NamedValue`, and the offset of each field, all in bytes.
val rowLayout() {
  constexpr std::pair<const char*, std::uint32_t> kFields[] = {
      {"rowSize", sizeof(Row)},
      {"text", offsetof(Row, text)},
      {"textSize", offsetof(Row, textSize)},
      {"values", offsetof(Row, values)},
      {"valueCount", offsetof(Row, valueCount)},
      {"labels", offsetof(Row, labels)},
      {"labelCount", offsetof(Row, labelCount)},
      {"valueSize", sizeof(NamedValue)},
      {"index", offsetof(NamedValue, index)},
      {"value", offsetof(NamedValue, value)}};
  val layout = val::object();
  for (const auto& [name, bytes] : kFields) layout.set(name, bytes);
  return layout;
}

/// JavaScript asks before it copies something large. The size may be past 32 bits.
template <const Limit& limit>
void checkSize(double size) {
  if (size > limit.most) limit.refuse();
}

val addFailure(const char* code, const char* message) {
  val failure = val::object();
  failure.set("code", val::u8string(code));
  failure.set("message", val::u8string(message));
  val::module_property("failures").call<void>("push", failure);
  return failure;
}

void reportError(const Error& error) {
  val failure = addFailure(error.code, error.what());
  if (const auto bytes = error.details.smallestBytes) failure.set("smallestBytes", *bytes);
  if (error.details.options[0] == nullptr) return;
  PackedStrings options;
  for (const char* option : error.details.options) {
    if (option != nullptr) options.add(option);
  }
  failure.set("options", options.toArray());
}

void reportOutOfMemory() {
  addFailure("OUT_OF_MEMORY",
             "Out of memory: WebAssembly has at most 4 GB. Use fewer rows, labels or n-grams, "
             "and dispose of models that are no longer needed.");
}

}  // namespace

std::string showNumber(double number) { return val::global("String")(number).as<std::string>(); }

std::string nameOfValue(std::size_t i) {
  return val::module_property("nameOfValue")(i).as<std::string>();
}

void Row::checkInputValues() const { checkValues("BAD_INPUT", namedValues(), nameOfValue); }

void reportFailure() {
  try {
    throw;
  } catch (const Error& error) {
    reportError(error);
  } catch (const std::bad_alloc&) {
    reportOutOfMemory();
  } catch (const std::length_error&) {
    reportOutOfMemory();
  }
}

val toArray(std::span<const double> numbers) { return copyToArray(numbers); }
val toArray(std::span<const std::uint32_t> numbers) { return copyToArray(numbers); }

val toArrays(const IndexLists& lists) {
  val result = val::object();
  result.set("starts", toArray(lists.starts));
  result.set("items", toArray(lists.items));
  return result;
}

val toArray(std::span<const std::string> strings) {
  PackedStrings packed;
  for (const std::string& text : strings) packed.add(text);
  return packed.toArray();
}

std::vector<std::string> toStrings(const val& array) {
  return emscripten::vecFromJSArray<std::string>(array);
}
std::vector<double> toNumbers(const val& array) {
  return emscripten::convertJSArrayToNumberVector<double>(array);
}

std::vector<std::uint8_t> toBytes(const val& array) {
  return emscripten::convertJSArrayToNumberVector<std::uint8_t>(array);
}

void PackedStrings::clear() {
  words_.resize(kHeaderSize);
  text_.clear();
}

void PackedStrings::add(std::string_view text) {
  std::uint32_t end = words_.size() == kHeaderSize ? 0 : words_.back();
  for (const char byte : text) end += utf16UnitsFrom(byte);
  words_.push_back(end);
  text_ += text;
}

Address PackedStrings::address() {
  words_[0] = words_.size() - kHeaderSize;
  words_[1] = reinterpret_cast<Address>(text_.data());
  words_[2] = text_.size();
  return reinterpret_cast<Address>(words_.data());
}

val PackedStrings::toArray() { return val::module_property("readStrings")(address()); }

EMSCRIPTEN_BINDINGS(memory) {
  emscripten::function("allocate", kGuarded<allocate>);
  emscripten::function("release", release);
  emscripten::function("rowLayout", rowLayout);
  emscripten::function("checkTextLength", kGuarded<checkSize<kTextLength>>);
  emscripten::function("checkFileSize", kGuarded<checkSize<kFileSize>>);
}

}  // namespace textlogit
