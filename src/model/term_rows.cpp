#include "model/term_rows.hpp"

#include <utility>

#include "common/lane_rows.hpp"

namespace textlogit {
namespace {

constexpr std::size_t kMostLanesAllDense = 2;
/// A dense copy takes at most this many lanes for each weight.
constexpr std::size_t kMostLanesPerWeight = 2;

}  // namespace

void LaneRows::add(const std::uint32_t* numbers, std::size_t count, Lane* sum) const {
  addLaneRows(lanes_.data(), width_, std::span(numbers, count), sum);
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
