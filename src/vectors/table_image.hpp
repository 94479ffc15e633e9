#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace textlogit {

/// The axes of the space that all tables share: those of tone, then the principal directions.
inline constexpr std::size_t kAxes = 160;
inline constexpr std::size_t kToneAxes = 2;
/// A coordinate is a whole number of these. A usual word's vector has a length of about 1.
inline constexpr float kCoordinateUnit = 1.0F / 64;

/// A term of rarity r makes up about 4^−r of running text.
inline constexpr std::size_t kRarities = 16;
inline float frequencyAt(std::uint8_t rarity) { return 1 / static_cast<float>(1U << 2 * rarity); }

using Shorts = std::int16_t __attribute__((vector_size(16)));

/// Eight coordinates in a SIMD register.
inline Shorts widened(const std::int8_t* coordinates) {
  std::int8_t __attribute__((vector_size(8))) bytes;
  std::memcpy(&bytes, coordinates, sizeof bytes);
  return __builtin_convertvector(bytes, Shorts);
}

struct TableTerm {
  /// As `TermFinder` takes it.
  std::string_view name;
  std::uint8_t rarity = 0;
  /// `kAxes` of them.
  const std::int8_t* coordinates = nullptr;
};

/// A table of word vectors, decoded. It is plain bytes, so that one decoding serves the engines of
/// many trainings: for each term its coordinates, its rarity, its name's length and its name.
/// It is a string because that is filled in bulk, and a vector compiled for size byte by byte.
using TableImage = std::string;

inline void addTerm(TableImage& image, const TableTerm& term) {
  image.append(reinterpret_cast<const char*>(term.coordinates), kAxes);
  image.push_back(static_cast<char>(term.rarity));
  image.push_back(static_cast<char>(term.name.size()));
  image.append(term.name);
}

/// Calls `visit(term)` for each, in order. The terms point into `image`.
template <class Visit>
void forEachTerm(std::string_view image, Visit visit) {
  for (std::size_t at = 0; at < image.size();) {
    const char* const head = &image[at + kAxes];
    const TableTerm term{{head + 2, static_cast<std::uint8_t>(head[1])},
                         static_cast<std::uint8_t>(head[0]),
                         reinterpret_cast<const std::int8_t*>(&image[at])};
    visit(term);
    at += kAxes + 2 + term.name.size();
  }
}

}  // namespace textlogit
