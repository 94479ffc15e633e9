#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include "common/cold.hpp"
#include "common/error.hpp"

namespace textlogit {

static_assert(std::endian::native == std::endian::little);

/// The order of an exponential Golomb code, which follows the recent numbers of one kind.
class GolombOrder {
 public:
  [[nodiscard]] int get() const { return static_cast<int>(state_ >> 8); }
  void learn(std::uint32_t value) {
    state_ += 16 * static_cast<std::uint32_t>(std::bit_width(value)) - (state_ >> 4);
  }

 private:
  std::uint32_t state_ = 0;
};

/// Packs bits into bytes, lowest first.
class BitWriter {
 public:
  /// Writes the low `count` bits, at most 32.
  void bits(std::uint64_t value, int count) {
    pending_ |= (value & ((std::uint64_t{1} << count) - 1)) << pendingCount_;
    pendingCount_ += count;
    if (pendingCount_ < 32) return;
    words_.push_back(static_cast<std::uint32_t>(pending_));
    pending_ >>= 32;
    pendingCount_ -= 32;
  }

  void flag(bool value) { bits(value ? 1 : 0, 1); }

  /// A number below 2³¹.
  void number(std::size_t value, GolombOrder& order) {
    const std::uint64_t shifted = value + (std::uint64_t{1} << order.get());
    const int width = static_cast<int>(std::bit_width(shifted)) - 1;
    const int zeros = width - order.get();
    if (zeros + 1 + width <= 32) {
      bits((2 * shifted + 1) << zeros, zeros + 1 + width);
    } else {
      bits(std::uint64_t{1} << zeros, zeros + 1);
      bits(shifted, width);
    }
    order.learn(static_cast<std::uint32_t>(value));
  }
  void number(std::size_t value) {
    GolombOrder order;
    number(value, order);
  }

  /// 0, −1, 1, −2 … are written as 0, 1, 2, 3 …
  void signedNumber(std::int32_t value, GolombOrder& order) {
    number((static_cast<std::uint32_t>(value) << 1) ^ static_cast<std::uint32_t>(value >> 31),
           order);
  }

  void float32(float value) { bits(std::bit_cast<std::uint32_t>(value), 32); }
  void float64(double value) {
    bits(std::bit_cast<std::uint64_t>(value), 32);
    bits(std::bit_cast<std::uint64_t>(value) >> 32, 32);
  }

  void string(const std::string& text) {
    number(text.size());
    for (const char byte : text) bits(static_cast<std::uint8_t>(byte), 8);
  }
  void strings(std::span<const std::string> list) {
    number(list.size());
    for (const std::string& text : list) string(text);
  }

  /// Everything written, with zeros to fill the last byte.
  [[nodiscard]] std::vector<std::uint8_t> finish() {
    std::vector<std::uint8_t> bytes(4 * words_.size() + (pendingCount_ + 7) / 8);
    words_.push_back(static_cast<std::uint32_t>(pending_));
    std::copy_n(reinterpret_cast<const std::uint8_t*>(words_.data()), bytes.size(), bytes.begin());
    return bytes;
  }

 private:
  std::vector<std::uint32_t> words_;
  std::uint64_t pending_ = 0;
  int pendingCount_ = 0;
};

[[noreturn]] void refuseAsDamaged(const char* reason);

/// Reads what a `BitWriter` wrote, and trusts none of it.
class BitReader {
 public:
  explicit BitReader(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  static void require(bool holds, const char* reason) {
    if (!holds) refuseAsDamaged(reason);
  }

  [[nodiscard]] std::uint64_t bitsLeft() const {
    return std::uint64_t{8} * bytes_.size() - position_;
  }

  std::uint32_t bits(int count) {
    require(static_cast<std::uint64_t>(count) <= bitsLeft(), "its contents end too soon");
    const std::uint64_t value = peek() & ((std::uint64_t{1} << count) - 1);
    position_ += count;
    return static_cast<std::uint32_t>(value);
  }

  bool flag() { return bits(1) != 0; }

  std::uint32_t number(GolombOrder& order) {
    const std::uint64_t window = peek();
    const int zeros = std::countr_zero(window);
    const int width = zeros + order.get();
    const int length = zeros + 1 + width;
    require(width < 32 && static_cast<std::uint64_t>(length) <= bitsLeft(), "a number is too long");
    position_ += zeros + 1;
    const std::uint64_t rest = length <= kPeekedBits ? window >> (zeros + 1) : peek();
    position_ += width;
    const std::uint32_t top = 1U << width;
    const std::uint32_t value =
        (static_cast<std::uint32_t>(rest) & (top - 1)) + (top - (1U << order.get()));
    require(value < (1U << 31), "a number is too large");
    order.learn(value);
    return value;
  }
  TEXTLOGIT_COLD std::uint32_t number() {
    GolombOrder order;
    return number(order);
  }

  /// A count of things that take at least `bitsEach` of what is left.
  TEXTLOGIT_COLD std::uint32_t count(int bitsEach) {
    const std::uint32_t value = number();
    require(std::uint64_t{value} * bitsEach <= bitsLeft(), "a count is larger than the file");
    return value;
  }

  std::int32_t signedNumber(GolombOrder& order) {
    const std::uint32_t value = number(order);
    return static_cast<std::int32_t>((value >> 1) ^ (0 - (value & 1)));
  }

  float float32() { return std::bit_cast<float>(bits(32)); }
  double float64() {
    const std::uint64_t low = bits(32);
    return std::bit_cast<double>(low | std::uint64_t{bits(32)} << 32);
  }

  TEXTLOGIT_COLD std::string string() {
    std::string text(count(8), ' ');
    for (char& byte : text) byte = static_cast<char>(bits(8));
    return text;
  }
  TEXTLOGIT_COLD std::vector<std::string> strings() {
    std::vector<std::string> list(count(1));
    for (std::string& text : list) text = string();
    return list;
  }

 private:
  static constexpr int kPeekedBits = 57;

  /// At least `kPeekedBits` bits, with zeros past the end.
  [[nodiscard]] std::uint64_t peek() const {
    const auto start = static_cast<std::size_t>(position_ / 8);
    std::uint64_t window = 0;
    if (start + 8 <= bytes_.size()) {
      std::memcpy(&window, bytes_.data() + start, 8);
    } else {
      for (std::size_t i = bytes_.size(); i > start; --i) window = window << 8 | bytes_[i - 1];
    }
    return window >> (position_ % 8);
  }

  std::span<const std::uint8_t> bytes_;
  std::uint64_t position_ = 0;
};

}  // namespace textlogit
