#include <array>
#include <charconv>

#include "common/error.hpp"

namespace textlogit {

std::string showNumber(double number) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

}  // namespace textlogit
