#include "train/vectors/projection.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "common/cold.hpp"

namespace textlogit {
namespace {

constexpr std::size_t kPairs = kAxes / 2;

using Sums = std::int32_t __attribute__((vector_size(16)));

/// The products, with each two neighbours added. Emscripten has this as one instruction too.
Sums dotPairs(Shorts a, Shorts b) {
#ifdef __SSE2__
  return std::bit_cast<Sums>(_mm_madd_epi16(std::bit_cast<__m128i>(a), std::bit_cast<__m128i>(b)));
#else
  const auto at = [&](int i) { return a[i] * b[i] + a[i + 1] * b[i + 1]; };
  return Sums{at(0), at(2), at(4), at(6)};
#endif
}

/// Writes `Count` lanes, whose sums stay in registers. `weights` has `width` lanes for each pair.
template <std::size_t Count>
void project(const std::int32_t* pairs, const Shorts* weights, std::size_t width, float unit,
             Lane* result) {
  std::array<Sums, Count> sums{};
#pragma GCC unroll 2
  for (std::size_t i = 0; i < kPairs; ++i, weights += width) {
    const auto pair = std::bit_cast<Shorts>(Sums{} + pairs[i]);
#pragma GCC unroll 4
    for (std::size_t k = 0; k < Count; ++k) sums[k] += dotPairs(pair, weights[k]);
  }
#pragma GCC unroll 4
  for (std::size_t k = 0; k < Count; ++k) result[k] = unit * __builtin_convertvector(sums[k], Lane);
}

}  // namespace

TEXTLOGIT_COLD Projection::Projection(const Eigen::MatrixXd& weights)
    : weights_(lanesFor(weights.rows()) * kPairs),
      result_(lanesFor(weights.rows())),
      row_(weights.rows()) {
  double largest = 1e-30;
  for (const double weight : std::span(weights.data(), weights.size())) {
    largest = std::max(largest, std::abs(weight));
  }
  unit_ = static_cast<float>(kCoordinateUnit * largest / INT16_MAX);
  for (Eigen::Index k = 0; k < weights.rows(); ++k) {
    for (Eigen::Index axis = 0; axis < weights.cols(); ++axis) {
      weights_[axis / 2 * result_.size() + k / 4][k % 4 * 2 + axis % 2] =
          static_cast<std::int16_t>(std::nearbyint(weights(k, axis) / largest * INT16_MAX));
    }
  }
}

std::span<const Entry> Projection::of(const std::int8_t* coordinates) {
  std::array<std::int32_t, kPairs> pairs;
  for (std::size_t i = 0; i < kPairs; i += 4) {
    const Shorts four = widened(coordinates + 2 * i);
    std::memcpy(&pairs[i], &four, sizeof four);
  }
  const std::size_t width = result_.size();
  std::size_t k = 0;
  for (; k + 4 <= width; k += 4) project<4>(pairs.data(), &weights_[k], width, unit_, &result_[k]);
  for (; k < width; ++k) project<1>(pairs.data(), &weights_[k], width, unit_, &result_[k]);
  const float* const products = floatsOf(result_);
  for (std::uint32_t output = 0; output < row_.size(); ++output)
    row_[output] = {output, products[output]};
  return row_;
}

}  // namespace textlogit
