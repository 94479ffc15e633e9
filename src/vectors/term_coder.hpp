#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "common/cold.hpp"
#include "vectors/range_coder.hpp"
#include "vectors/table_file.hpp"

namespace textlogit {

/// The bits of a table's terms, for writing and reading alike.
template <class Coder>
class TermCoder {
 public:
  TEXTLOGIT_COLD explicit TermCoder(Coder& coder) : coder_(coder) {
    for (std::size_t spread = 0; spread < widths_.size(); ++spread) {
      widths_[spread] = static_cast<std::uint8_t>(kWidths * spread / (spread + 160));
    }
  }

  /// Writes the next term, or reads it and ignores `given`.
  const CodedTerm& code(const CodedTerm& given) {
    term_.rarity = symbol(rarities_[term_.rarity], given.rarity);
    codeName(given);
    for (std::size_t i = 0; i < CodedTerm::kReferences; ++i) {
      term_.gains[i] =
          static_cast<std::int8_t>(symbol(gains_[i], static_cast<std::uint8_t>(given.gains[i])));
      term_.distances[i] = term_.gains[i] == 0 ? 0 : distance(i, given.distances[i]);
    }
    codeMultiples(given);
    return term_;
  }

 private:
  template <std::size_t Symbols>
  using Tree = std::array<Odds, Symbols>;
  /// Whether a number is zero, whether it is negative, and whether its size is past 1, 2, 3 …
  using NumberOdds = std::array<Odds, 16>;

  static constexpr std::size_t kLetterContexts = 2039;
  static constexpr std::size_t kLongestContext = 31;
  static constexpr std::size_t kWidths = 24;

  template <std::size_t Symbols>
  std::uint8_t symbol(Tree<Symbols>& tree, std::size_t value) {
    return symbol(tree.data(), Symbols, value);
  }

  [[gnu::flatten, gnu::noinline]] std::uint8_t symbol(Odds* tree, std::size_t symbols,
                                                      std::size_t value) {
    Coder coder = std::move(coder_);
    std::size_t node = 1;
    for (std::size_t bit = symbols / 2; bit > 0; bit /= 2) {
      node = 2 * node + coder.bit(tree[node], (value & bit) != 0);
    }
    coder_ = std::move(coder);
    return static_cast<std::uint8_t>(node - symbols);
  }

  /// Like `symbol`, it takes the coder into a local, which stays in registers.
  [[gnu::flatten, gnu::noinline]] void codeMultiples(const CodedTerm& given) {
    Coder coder = std::move(coder_);
    // How large the recent multiples were tells how large the next will be.
    int spread = 128;
    for (std::size_t axis = 0; axis < kAxes; ++axis) {
      const std::size_t width = widths_[spread];
      const int multiple =
          number(coder, multiples_[std::bit_width(axis) * kWidths + width], given.multiples[axis]);
      term_.multiples[axis] = static_cast<std::int8_t>(multiple);
      const int eighth = (256 * std::abs(multiple) - spread) / 8;
      spread += axis < 16 ? eighth : eighth / 3;
    }
    coder_ = std::move(coder);
  }

  static int number(Coder& coder, NumberOdds& odds, int value) {
    if (coder.bit(odds[0], value == 0)) return 0;
    const bool isNegative = coder.bit(odds[1], value < 0);
    int size = 1;
    while (size < INT8_MAX && coder.bit(odds[std::min(size + 1, 15)], std::abs(value) > size)) {
      ++size;
    }
    return isNegative ? -size : size;
  }

  /// At least 1: the number of bits after its first, and then those.
  [[gnu::flatten, gnu::noinline]] std::uint16_t distance(std::size_t reference,
                                                         std::uint16_t value) {
    unsigned result = 1;
    for (int bit = symbol(distances_[reference], std::bit_width(value) - 1U); bit-- > 0;) {
      Odds even;
      result = 2 * result + coder_.bit(even, (value >> bit & 1) != 0);
    }
    return static_cast<std::uint16_t>(result);
  }

  /// As how many bytes it shares with the name before, and the rest.
  void codeName(const CodedTerm& given) {
    auto& name = term_.name;
    const std::size_t before = std::string_view(name.data()).size();
    std::size_t shared = 0;
    while (shared < before && given.name[shared] == name[shared]) ++shared;
    shared =
        std::min<std::size_t>(symbol(shares_[std::min(before, kLongestContext)], shared), before);

    const auto byteAt = [&](std::size_t at) -> std::size_t {
      return at < name.size() ? static_cast<std::uint8_t>(name[at]) : 0;
    };
    for (std::size_t at = shared; at + 1 < name.size(); ++at) {
      // The first new byte follows, in the alphabet, the one whose place it takes.
      const std::size_t context = at == shared && at < before
                                      ? 0x10000 + byteAt(at)
                                      : 256 * byteAt(at - 2) + byteAt(at - 1);
      name[at] = static_cast<char>(
          symbol(letters_[context % kLetterContexts], static_cast<std::uint8_t>(given.name[at])));
      if (name[at] == 0) break;
    }
  }

  Coder& coder_;
  CodedTerm term_;
  /// For each spread of the multiples, which odds they have.
  std::array<std::uint8_t, 256 * INT8_MAX + 1> widths_{};
  std::array<Tree<kRarities>, kRarities> rarities_;
  std::array<Tree<256>, kLongestContext + 1> shares_;
  std::vector<Tree<256>> letters_ = std::vector<Tree<256>>(kLetterContexts);
  std::array<Tree<256>, CodedTerm::kReferences> gains_;
  std::array<Tree<16>, CodedTerm::kReferences> distances_;
  std::array<NumberOdds, (1 + std::bit_width(kAxes)) * kWidths> multiples_;
};

}  // namespace textlogit
