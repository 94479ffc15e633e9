#pragma once

#include <cstdint>
#include <span>
#include <vector>

// A binary arithmetic coder. Both directions have `bit(odds, value)`, which returns the bit that
// was written or read, so that one piece of code can describe a format to both.

namespace textlogit {

/// The chance that a bit is 1, which follows the bits seen: closely at first, then steadily.
class Odds {
 public:
  /// Where `low` to `high` is split: a 1 takes the values up to there.
  [[nodiscard]] std::uint32_t split(std::uint32_t low, std::uint32_t high) const {
    return low + static_cast<std::uint32_t>(std::uint64_t{high - low} * chance_ >> 16);
  }

  void learn(bool bit) {
    int slowness = kMostSlowness;
    if (seen_ < kMostSeen) [[unlikely]] {
      slowness = 1 + seen_ / 8 + (seen_ > 1 ? 1 : 0) + (seen_ > 3 ? 1 : 0);
      ++seen_;
    }
    chance_ += ((bit ? 0xFFFF : 0x80) - chance_) >> slowness;
  }

 private:
  static constexpr std::uint16_t kMostSeen = 32;
  static constexpr int kMostSlowness = 3 + kMostSeen / 8;
  std::uint16_t chance_ = 0x8000;
  std::uint16_t seen_ = 0;
};

/// The interval that the bits so far have left.
class Interval {
 protected:
  /// Narrows it, and calls `settle(byte)` for each leading byte that can no longer change.
  template <class Settle>
  void narrow(Odds& odds, std::uint32_t split, bool bit, Settle settle) {
    odds.learn(bit);
    high = bit ? split : high;
    low = bit ? low : split + 1;
    for (; (low ^ high) >> 24 == 0; low <<= 8, high = high << 8 | 0xFF) settle(low >> 24);
  }

  std::uint32_t low = 0;
  std::uint32_t high = UINT32_MAX;
};

class RangeEncoder : Interval {
 public:
  bool bit(Odds& odds, bool value) {
    narrow(odds, odds.split(low, high), value, [&](std::uint8_t byte) { bytes_.push_back(byte); });
    return value;
  }

  std::vector<std::uint8_t> finish() {
    for (int shift = 24; shift >= 0; shift -= 8) bytes_.push_back(low >> shift);
    return std::move(bytes_);
  }

 private:
  std::vector<std::uint8_t> bytes_;
};

class RangeDecoder : Interval {
 public:
  explicit RangeDecoder(std::span<const std::uint8_t> bytes) : bytes_(bytes) {
    while (read_ < sizeof window_) advance();
  }

  bool bit(Odds& odds, bool /*value*/) {
    const std::uint32_t split = odds.split(low, high);
    const bool value = window_ <= split;
    narrow(odds, split, value, [&](std::uint8_t) { advance(); });
    return value;
  }

  /// Past the end of the bytes it reads zeros. A whole stream ends with all of them read.
  [[nodiscard]] std::size_t bytesRead() const { return read_; }

 private:
  void advance() {
    window_ = window_ << 8 | (read_ < bytes_.size() ? bytes_[read_] : 0);
    ++read_;
  }

  std::span<const std::uint8_t> bytes_;
  std::size_t read_ = 0;
  std::uint32_t window_ = 0;
};

}  // namespace textlogit
