#include "model/term_rows.hpp"

#include <utility>

namespace textlogit {
namespace {

constexpr std::size_t kMostLanesAllDense = 2;
/// A dense copy takes at most this many lanes for each weight.
constexpr std::size_t kMostLanesPerWeight = 2;

}  // namespace

// Partial sums stay in registers: four lanes at a time while there are four, then one.
void LaneRows::add(const std::uint32_t* numbers, std::size_t count, Lane* sum) const {
  const Lane* const rows = lanes_.data();
  const std::size_t width = width_;
  std::size_t k = 0;
  for (; k + 4 <= width; k += 4) {
    Lane a{};
    Lane b{};
    Lane c{};
    Lane d{};
    for (const std::uint32_t number : std::span(numbers, count)) {
      const Lane* row = rows + number * width + k;
      a += row[0];
      b += row[1];
      c += row[2];
      d += row[3];
    }
    sum[k] += a;
    sum[k + 1] += b;
    sum[k + 2] += c;
    sum[k + 3] += d;
  }
  for (; k < width; ++k) {
    Lane total{};
    for (const std::uint32_t number : std::span(numbers, count)) total += rows[number * width + k];
    sum[k] += total;
  }
}

TermRows::TermRows(const SparseRows& rows, std::size_t width) : sparse_(rows), dense_(width) {
  auto count = static_cast<std::uint32_t>(rows.size());
  if (width > kMostLanesAllDense) {
    count = 1;
    places_.resize(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (kMostLanesPerWeight * rows[i].size() >= width) places_[i] = count++;
    }
  }
  dense_.makeRoomFor(count - 1);
  for (std::uint32_t i = 0; i < rows.size(); ++i) {
    const std::uint32_t place = places_.empty() ? i : places_[i];
    if (place != 0) addEntries(rows[i], dense_[place]);
  }
}

void TermRows::add(std::uint32_t* numbers, std::size_t count, Lane* sum) const {
  if (!places_.empty()) {
    for (const std::uint32_t number : std::span(numbers, std::exchange(count, 0))) {
      const std::uint32_t place = numbers[count] = places_[number];
      count += static_cast<std::size_t>(place != 0);
      addEntries(sparse_[place == 0 ? number : 0], sum);
    }
  }
  dense_.add(numbers, count, sum);
}

}  // namespace textlogit
