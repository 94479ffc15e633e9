#include "vectors/word_vectors.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "common/cold.hpp"

namespace textlogit {
namespace {

std::size_t countTerms(std::span<const TableImage> images) {
  std::size_t count = 0;
  for (const TableImage& image : images) forEachTerm(image, [&](const TableTerm&) { ++count; });
  return count;
}

}  // namespace

TEXTLOGIT_COLD WordVectors::WordVectors(std::vector<TableImage> images)
    : images_(std::move(images)) {
  const std::size_t most = countTerms(images_);
  finder_ = TermFinder(most);
  terms_.reserve(most + 1);
  std::vector<float> frequencies(most + 1);
  for (const TableImage& image : images_) {
    forEachTerm(image, [&](const TableTerm& added) {
      const std::uint32_t number = finder_.add(added.name);
      frequencies[number] += frequencyAt(added.rarity);
      if (number == terms_.size()) {
        terms_.push_back(added);
        return;
      }
      const float share = frequencyAt(added.rarity) / frequencies[number];
      TableTerm& term = terms_[number];
      // The name says whether the term is a part, which it is if any table says so.
      if (added.name.size() > term.name.size()) term.name = added.name;
      term.rarity = std::min(term.rarity, added.rarity);
      auto* const mean = const_cast<std::int8_t*>(term.coordinates);
      for (std::size_t k = 0; k < kAxes; ++k) {
        const auto change =
            std::nearbyint(share * static_cast<float>(added.coordinates[k] - mean[k]));
        mean[k] = static_cast<std::int8_t>(mean[k] + static_cast<int>(change));
      }
    });
  }
}

Vector WordVectors::sumOf(std::span<const std::uint32_t> terms) const {
  // This many coordinates cannot overflow 16 bits.
  constexpr std::size_t kAtOnce = 256;
  // So many sums stay in registers.
  constexpr std::size_t kPart = 10;
  static_assert(kAxes % (8 * kPart) == 0);
  Vector total{};
  for (std::size_t start = 0; start < terms.size(); start += kAtOnce) {
    const auto some = terms.subspan(start, std::min(kAtOnce, terms.size() - start));
    for (std::size_t axis = 0; axis < kAxes; axis += 8 * kPart) {
      std::array<Shorts, kPart> sums{};
      for (const std::uint32_t term : some) {
        const std::int8_t* const coordinates = coordinatesOf(term) + axis;
#pragma GCC unroll 10
        for (std::size_t k = 0; k < kPart; ++k) sums[k] += widened(coordinates + 8 * k);
      }
      using FourShorts = std::int16_t __attribute__((vector_size(8)));
      Lane* lane = &total[axis / 4];
      for (const FourShorts four : std::bit_cast<std::array<FourShorts, 2 * kPart>>(sums)) {
        *lane++ += kCoordinateUnit * __builtin_convertvector(four, Lane);
      }
    }
  }
  return total;
}

}  // namespace textlogit
