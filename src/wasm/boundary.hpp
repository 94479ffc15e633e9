#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.hpp"
#include "model/limits.hpp"

// What all bindings share. js/src/engine/engine.ts is the other side.

namespace textlogit {

using emscripten::val;

/// A place in WebAssembly memory. JavaScript allocates it, and writes inputs straight into it.
using Address = std::uintptr_t;

template <class Item>
std::span<Item> itemsAt(Address address, std::size_t size) {
  return {reinterpret_cast<Item*>(address), size};  // NOLINT(performance-no-int-to-ptr)
}

/// What is called for each row is exported directly, and takes its object's address: Embind's
/// dispatch would be a tenth of a prediction.
template <class Object>
Address addressOf(Object& object) {
  return reinterpret_cast<Address>(&object);
}

inline std::string_view textAt(Address address, std::size_t size) {
  return asText(itemsAt<const char>(address, size));
}

/// The name of the present row's value i.
std::string nameOfValue(std::size_t i);

/// A row, which JavaScript fills in as `rowLayout` tells it. Each part is an address and a size.
struct Row {
  std::uint32_t text, textSize, values, valueCount, labels, labelCount;

  static const Row& at(Address address) { return itemsAt<const Row>(address, 1).front(); }

  /// Refuses an input that is out of bounds.
  [[nodiscard, gnu::always_inline]] Input input() const {
    checkText(textAt(text, textSize));
    if (valueCount > 0) checkInputValues();
    return {textAt(text, textSize), namedValues()};
  }
  void checkInputValues() const;
  [[nodiscard]] std::span<const NamedValue> namedValues() const {
    return itemsAt<const NamedValue>(values, valueCount);
  }
  [[nodiscard]] std::span<const std::uint32_t> labelNumbers() const {
    return itemsAt<const std::uint32_t>(labels, labelCount);
  }
};

/// Leaves the present exception in the module's `failures`, as `{ code, message, ...details }`, for
/// the caller to throw. One that crossed into JavaScript would leave the stack unbalanced.
void reportFailure();

template <auto Function>
struct Guarded;

template <class Result, class... Arguments, Result (*Function)(Arguments...)>
struct Guarded<Function> {
  static Result call(Arguments... arguments) {
    try {
      return Function(std::forward<Arguments>(arguments)...);
    } catch (...) {
      reportFailure();
    }
    return Result();
  }
};

/// `Function`, made to report its failures.
template <auto Function>
constexpr auto kGuarded = &Guarded<Function>::call;

/// A JavaScript array with a copy of the numbers.
val toArray(std::span<const double> numbers);
val toArray(std::span<const std::uint32_t> numbers);
inline val toArray(const Eigen::VectorXd& numbers) {
  return toArray(std::span(numbers.data(), numbers.size()));
}

/// A typed array with a copy of the numbers.
template <class Number>
val toTypedArray(std::span<const Number> numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

/// `{ starts, items }`.
val toArrays(const IndexLists& lists);

std::vector<std::string> toStrings(const val& array);
std::vector<double> toNumbers(const val& array);
std::vector<std::uint8_t> toBytes(const val& array);

/// Strings that JavaScript can decode in one go, and slice.
class PackedStrings {
 public:
  void clear();
  void add(std::string_view text);

  /// The address of: the number of strings, the text's address and size, and each string's end in
  /// UTF-16 code units. Valid until the next change.
  Address address();

  /// A JavaScript array of the strings.
  val toArray();

 private:
  static constexpr std::size_t kHeaderSize = 3;
  std::vector<std::uint32_t> words_ = std::vector<std::uint32_t>(kHeaderSize);
  std::string text_;
};

val toArray(std::span<const std::string> strings);

}  // namespace textlogit
