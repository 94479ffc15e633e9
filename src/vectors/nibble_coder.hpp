#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "text/ascii.hpp"
#include "vectors/table_image.hpp"

// An adaptive entropy coder of *nibbles*, the numbers below 16, by range asymmetric numeral systems
// (Duda, 2013). Reading one takes no branch. Both directions have `nibble(odds, value)`, which
// returns what was written or read, so that one piece of code can describe a format to both.

namespace textlogit {

/// A nibble's part of the numbers below 2¹⁵, whose size stands for its chance.
struct Share {
  static constexpr int kBits = 15;
  static constexpr std::uint32_t kWhole = 1 << kBits;

  std::uint32_t start = 0;
  std::uint32_t size = 0;
};

/// The chance of each nibble, which follows those seen: closely at first, then steadily.
class Odds {
 public:
  /// The nibble in whose share `point` lies.
  [[nodiscard]] unsigned nibbleAt(std::uint32_t point) const {
    const auto ahead = [&](Shorts starts) {
      return laneBits(std::bit_cast<Chunk>(starts > static_cast<std::int16_t>(point)));
    };
    return 15 - std::popcount(ahead(starts_[0]) | ahead(starts_[1]) << kChunkSize) / 2;
  }

  [[nodiscard]] Share shareOf(unsigned nibble) const {
    std::array<std::uint16_t, 2> bounds;
    std::memcpy(&bounds, reinterpret_cast<const char*>(this) + 2 * nibble, sizeof bounds);
    return {bounds[0], static_cast<std::uint32_t>(bounds[1] - bounds[0])};
  }

  /// Moves the starts toward those that leave each other nibble a share of 1.
  void learn(unsigned nibble) {
    constexpr std::int16_t kSpare = Share::kWhole - 16;
    seen_ += static_cast<std::uint16_t>(seen_ < kMostSeen);
    // They go about 1 / `seen_` of the way: twice that is halved, with rounding.
    const int shift = static_cast<int>(std::bit_width(seen_ + 3U)) - 2;
    Shorts places{0, 1, 2, 3, 4, 5, 6, 7};
#pragma GCC unroll 2
    for (Shorts& starts : starts_) {
      const Shorts goals = places + ((places > static_cast<std::int16_t>(nibble)) & kSpare);
      starts += (((goals - starts) >> shift) + 1) >> 1;
      places += 8;
    }
  }

 private:
  /// More gives steadier odds, until their 15 bits are too few to move.
  static constexpr std::uint16_t kMostSeen = 255;

  std::array<Shorts, 2> starts_{Shorts{0, 1, 2, 3, 4, 5, 6, 7} << (Share::kBits - 4),
                                Shorts{8, 9, 10, 11, 12, 13, 14, 15} << (Share::kBits - 4)};
  /// Where the last share ends.
  [[maybe_unused]] std::uint16_t end_ = Share::kWhole;
  std::uint16_t seen_ = 0;
};

/// The state stays from here to 2³², by giving or taking 16 bits at a time.
inline constexpr std::uint32_t kLeastState = 1 << 16;

class NibbleEncoder {
 public:
  unsigned nibble(Odds& odds, unsigned value) {
    shares_.push_back(odds.shareOf(value));
    odds.learn(value);
    return value;
  }

  /// The low `count` bits, at most 15, each as likely to be 0 as 1.
  unsigned bits(int count, unsigned value) {
    value &= (1U << count) - 1;
    shares_.push_back({value << (Share::kBits - count), Share::kWhole >> count});
    return value;
  }

  /// What is read first must be written last.
  [[nodiscard]] std::vector<std::uint8_t> finish() const {
    std::vector<std::uint8_t> bytes;
    std::uint32_t state = kLeastState;
    const auto give = [&] {
      bytes.push_back(static_cast<std::uint8_t>(state >> 8));
      bytes.push_back(static_cast<std::uint8_t>(state));
      state >>= 16;
    };
    for (std::size_t i = shares_.size(); i-- > 0;) {
      const auto [start, size] = shares_[i];
      if (state >> (32 - Share::kBits) >= size) give();
      state = (state / size << Share::kBits) + state % size + start;
    }
    give();
    give();
    std::reverse(bytes.begin(), bytes.end());
    return bytes;
  }

 private:
  std::vector<Share> shares_;
};

class NibbleDecoder {
 public:
  /// Those of an empty stream. `bytes` must have as many.
  static constexpr std::size_t kFewestBytes = 4;

  explicit NibbleDecoder(std::span<const std::uint8_t> bytes) : bytes_(bytes) {
    state_ = peek() << 16;
    read_ = 2;
    state_ |= peek();
    read_ = kFewestBytes;
  }

  unsigned nibble(Odds& odds, unsigned /*value*/) {
    const unsigned value = odds.nibbleAt(point());
    pass(odds.shareOf(value));
    odds.learn(value);
    return value;
  }

  unsigned bits(int count, unsigned /*value*/) {
    const unsigned value = point() >> (Share::kBits - count);
    pass({value << (Share::kBits - count), Share::kWhole >> count});
    return value;
  }

  /// Past the end of the bytes it reads the last again. A whole stream ends with all of them read.
  [[nodiscard]] std::size_t bytesRead() const { return read_; }

 private:
  [[nodiscard]] std::uint32_t point() const { return state_ % Share::kWhole; }

  [[nodiscard]] std::uint32_t peek() const {
    std::uint16_t word = 0;
    std::memcpy(&word, &bytes_[std::min(read_, bytes_.size() - sizeof word)], sizeof word);
    return word;
  }

  void pass(Share share) {
    state_ = share.size * (state_ >> Share::kBits) + point() - share.start;
    const auto isLow = static_cast<std::uint32_t>(state_ < kLeastState);
    state_ = state_ << 16 * isLow | (peek() & -isLow);
    read_ += 2 * isLow;
  }

  std::span<const std::uint8_t> bytes_;
  std::size_t read_ = 0;
  std::uint32_t state_ = 0;
};

}  // namespace textlogit
