#pragma once

#include <cstdint>
#include <string_view>

#include "text/utf8.hpp"

namespace textlogit {

/// The UTF-16 code units of the character that starts at this byte of UTF-8; 0 inside one.
constexpr std::uint32_t utf16UnitsFrom(char byte) {
  return static_cast<std::uint32_t>(!isContinuation(byte)) +
         static_cast<std::uint32_t>(static_cast<unsigned char>(byte) >= 0xF0);
}

/// Turns offsets into UTF-8 into offsets into UTF-16. It is quick when they come nearly in order.
class Utf16Offsets {
 public:
  explicit Utf16Offsets(std::string_view text) : text_(text) {}

  std::uint32_t operator()(std::uint32_t offset) {
    for (; byte_ < offset; ++byte_) unit_ += utf16UnitsFrom(text_[byte_]);
    for (; byte_ > offset; --byte_) unit_ -= utf16UnitsFrom(text_[byte_ - 1]);
    return unit_;
  }

 private:
  std::string_view text_;
  std::uint32_t byte_ = 0;
  std::uint32_t unit_ = 0;
};

}  // namespace textlogit
