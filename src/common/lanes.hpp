#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <vector>

namespace textlogit {

// Eigen reaches WebAssembly SIMD through emulated SSE, which is slow for conversions and large for
// short vectors of run-time length. The innermost loops use the compiler's own vectors.

using Lane = float __attribute__((vector_size(16)));
using DoubleLane = double __attribute__((vector_size(16)));
using Lanes = std::vector<Lane>;

constexpr std::size_t lanesFor(std::size_t floats) { return (floats + 3) / 4; }

inline float* floatsOf(Lane* lanes) { return reinterpret_cast<float*>(lanes); }
inline float* floatsOf(std::span<Lane> lanes) { return floatsOf(lanes.data()); }
inline const float* floatsOf(const Lane* lanes) { return reinterpret_cast<const float*>(lanes); }

/// A vector of consecutive numbers, which need not be aligned.
template <class Vector, class Number>
[[gnu::always_inline]] inline Vector loadVector(const Number* numbers) {
  Vector vector;
  std::memcpy(&vector, numbers, sizeof vector);
  return vector;
}
template <class Number, class Vector>
[[gnu::always_inline]] inline void storeVector(Number* numbers, Vector vector) {
  std::memcpy(numbers, &vector, sizeof vector);
}

template <class Vector>
Vector larger(Vector a, Vector b) {
  return a < b ? b : a;
}
inline Lane splat(float value) { return Lane{value, value, value, value}; }
template <class Vector>
Vector absOf(Vector lane) {
  return larger(lane, -lane);
}
/// Whether a comparison of lanes holds anywhere.
template <class Comparison>
bool any(Comparison holds) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(holds);
  return (halves[0] | halves[1]) != 0;
}
inline float sumOf(Lane lane) { return (lane[0] + lane[1]) + (lane[2] + lane[3]); }
inline float largestOf(Lane lane) {
  return larger(larger(lane[0], lane[1]), larger(lane[2], lane[3]));
}
inline double productOf(Lane lane) { return double{lane[0]} * lane[1] * lane[2] * lane[3]; }
inline double sumOf(DoubleLane lane) { return lane[0] + lane[1]; }
inline double largestOf(DoubleLane lane) { return larger(lane[0], lane[1]); }
inline double productOf(DoubleLane lane) { return lane[0] * lane[1]; }

/// eˣ for x ≤ 0, as 2ⁿ · eʳ with eʳ from `Degree` terms of its series; and 0 below `least`.
template <int Degree, class Vector, class Real>
[[gnu::always_inline]] inline Vector expSeries(Vector x, Real least) {
  constexpr int kMantissa = std::numeric_limits<Real>::digits - 1;
  constexpr auto kInverseFactorials = [] {
    std::array<Real, Degree + 1> terms{1};
    for (int i = 1; i <= Degree; ++i) terms[i] = terms[i - 1] / static_cast<Real>(i);
    return terms;
  }();
  // Adding this rounds to a whole number n, and leaves 2ⁿ's exponent in the lowest bits.
  constexpr Real kRounder =
      Real{1.5} * (std::uint64_t{1} << kMantissa) + (std::numeric_limits<Real>::max_exponent - 1);
  const auto isInRange = x > least;
  x = isInRange ? x : Vector{};
  const Vector rounded = x * static_cast<Real>(1.4426950408889634) + kRounder;
  const Vector n = rounded - kRounder;
  const Vector r =
      x - n * static_cast<Real>(0.693145751953125) - n * static_cast<Real>(1.4286068203094172e-6);
  // Terms are taken in pairs, which halves the chain of operations that wait for each other.
  static_assert(Degree % 2 == 1);
  const auto pairAt = [&](int i) { return kInverseFactorials[i] + r * kInverseFactorials[i + 1]; };
  Vector sum = pairAt(Degree - 1);
#pragma GCC unroll 16
  for (int i = Degree - 3; i >= 0; i -= 2) sum = sum * (r * r) + pairAt(i);
  using Bits = std::remove_const_t<decltype(isInRange)>;
  return sum * std::bit_cast<Vector>((std::bit_cast<Bits>(rounded) << kMantissa) & isInRange);
}

/// To six digits. What is cut off would soon make floats denormal, and slow.
inline Lane expOfNegative(Lane x) { return expSeries<7>(x, -40.0F); }
/// To the last digit or so.
inline DoubleLane expOfNegative(DoubleLane x) { return expSeries<13>(x, -708.0); }

}  // namespace textlogit
