#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "common/cold.hpp"
#include "vectors/nibble_coder.hpp"
#include "vectors/table_file.hpp"

namespace textlogit {

/// The nibbles of a table's terms, for writing and reading alike.
template <class Coder>
class TermCoder {
 public:
  TEXTLOGIT_COLD explicit TermCoder(Coder& coder) : coder_(coder) {}

  /// Writes the next term, or reads it and ignores `given`.
  const CodedTerm& code(const CodedTerm& given) {
    term_.rarity = nibble(rarities_[term_.rarity], given.rarity);
    codeName(given);
    std::size_t before = 0;
    for (std::size_t i = 0; i < CodedTerm::kReferences; ++i) {
      term_.gains[i] = static_cast<std::int8_t>(
          byte(gains_[i][before], static_cast<std::uint8_t>(given.gains[i])));
      before = std::min<std::size_t>(std::abs(term_.gains[i]), kLargestGainContext);
      term_.distances[i] = before == 0 ? 0 : distance(i, given.distances[i]);
    }
    codeMultiples(given);
    return term_;
  }

 private:
  /// Those of the low nibble for each high one, and then those of the high one.
  using ByteOdds = std::array<Odds, 17>;

  // More contexts make a file a little smaller, and take longer to set up.
  static constexpr std::size_t kLetterContexts = 2039;
  static constexpr std::size_t kLongestContext = 31;
  static constexpr std::size_t kLargestGainContext = 8;
  static constexpr std::size_t kAxisContexts = 1 + std::bit_width(kAxes);
  /// The density of a run with no zero.
  static constexpr int kFull = 1024;
  /// The largest size that a nibble holds beside a sign. The rest follows in plain bits.
  static constexpr unsigned kLargestSize = 8;

  [[gnu::flatten, gnu::noinline]] std::uint8_t nibble(Odds& odds, unsigned value) {
    return static_cast<std::uint8_t>(coder_.nibble(odds, value));
  }

  std::uint8_t byte(ByteOdds& odds, unsigned value) {
    const unsigned high = nibble(odds.back(), value / 16);
    return static_cast<std::uint8_t>(16 * high + nibble(odds[high], value % 16));
  }

  /// Most are zero. So first come the places of the others, four axes to a nibble, and then their
  /// sizes and signs. It takes the coder into a local, which stays in registers.
  [[gnu::flatten, gnu::noinline]] void codeMultiples(const CodedTerm& given) {
    Coder coder = std::move(coder_);
    std::array<std::uint8_t, kAxes> axes;
    std::size_t count = 0;
    // How many of the recent multiples were not zero tells how many of the next will be.
    int density = kFull / 4;
    for (std::size_t axis = 0; axis < kAxes; axis += 4) {
      unsigned places = 0;
      for (std::size_t k = 0; k < 4; ++k) places |= (given.multiples[axis + k] != 0 ? 1U : 0U) << k;
      const auto context = std::bit_width(static_cast<unsigned>(density * density * density) >> 12);
      places = coder.nibble(places_[std::bit_width(axis)][context], places);
#pragma GCC unroll 4
      for (std::size_t k = 0; k < 4; ++k) {
        axes[count] = static_cast<std::uint8_t>(axis + k);
        count += places >> k & 1;
      }
      density += (kFull / 4 * std::popcount(places) - density) >> (axis < 16 ? 2 : 3);
    }

    term_.multiples = {};
    for (const std::size_t axis : std::span(axes.data(), count)) {
      const unsigned wanted = std::abs(given.multiples[axis]);
      const unsigned both = coder.nibble(
          sizes_[std::bit_width(axis) / 2][count / 16],
          2 * (std::min(wanted, kLargestSize) - 1) + (given.multiples[axis] < 0 ? 1 : 0));
      unsigned size = both / 2 + 1;
      if (size == kLargestSize) size += coder.bits(7, wanted - kLargestSize);
      term_.multiples[axis] = static_cast<std::int8_t>(both % 2 == 0 ? size : 0 - size);
    }
    coder_ = std::move(coder);
  }

  /// At least 1: the number of bits after its first, and then those.
  std::uint16_t distance(std::size_t reference, std::uint16_t value) {
    const int width = nibble(distances_[reference], std::bit_width(value) - 1U);
    return static_cast<std::uint16_t>(1U << width | coder_.bits(width, value));
  }

  /// As how many bytes it shares with the name before, and the rest.
  void codeName(const CodedTerm& given) {
    auto& name = term_.name;
    const std::size_t before = std::string_view(name.data()).size();
    std::size_t shared = 0;
    while (shared < before && given.name[shared] == name[shared]) ++shared;
    shared =
        std::min<std::size_t>(byte(shares_[std::min(before, kLongestContext)], shared), before);

    const auto byteAt = [&](std::size_t at) -> std::size_t {
      return at < name.size() ? static_cast<std::uint8_t>(name[at]) : 0;
    };
    for (std::size_t at = shared; at + 1 < name.size(); ++at) {
      // The first new byte follows, in the alphabet, the one whose place it takes.
      const std::size_t context = at == shared && at < before
                                      ? 0x10000 + byteAt(at)
                                      : 256 * byteAt(at - 2) + byteAt(at - 1);
      name[at] = static_cast<char>(
          byte(letters_[context % kLetterContexts], static_cast<std::uint8_t>(given.name[at])));
      if (name[at] == 0) break;
    }
  }

  template <class Item, std::size_t Rows, std::size_t Columns>
  using Grid = std::array<std::array<Item, Columns>, Rows>;

  Coder& coder_;
  CodedTerm term_;
  std::array<Odds, kRarities> rarities_;
  std::array<ByteOdds, kLongestContext + 1> shares_;
  std::vector<ByteOdds> letters_ = std::vector<ByteOdds>(kLetterContexts);
  Grid<ByteOdds, CodedTerm::kReferences, kLargestGainContext + 1> gains_;
  std::array<Odds, CodedTerm::kReferences> distances_;
  Grid<Odds, kAxisContexts, 1 + std::bit_width(unsigned{kFull * kFull * kFull} >> 12)> places_;
  Grid<Odds, kAxisContexts / 2 + 1, kAxes / 16 + 1> sizes_;
};

}  // namespace textlogit
