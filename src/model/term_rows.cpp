#include "model/term_rows.hpp"

#include <utility>

#include "common/cold.hpp"
#include "common/lane_rows.hpp"

namespace textlogit {
namespace {

// Dense rows are summed faster than sparse ones, and take more memory.

/// Up to this width, a dense row is hardly larger.
constexpr std::size_t kMostLanesAllDense = 2;
/// A dense copy takes at most this many lanes for each weight.
constexpr std::size_t kMostLanesPerWeight = 2;

}  // namespace

void LaneRows::add(const std::uint32_t* numbers, std::size_t count, Lane* sum) const {
  addLaneRows(lanes_.data(), width_, std::span(numbers, count), sum);
}

TEXTLOGIT_COLD Steps TermRows::prepare() {
  auto count = static_cast<std::uint32_t>(sparse_.size());
  if (dense_.width() > kMostLanesAllDense) {
    count = 1;
    places_.resize(sparse_.size());
    for (std::size_t i = 0; i < sparse_.size(); ++i) {
      if (kMostLanesPerWeight * sparse_[i].size() >= dense_.width()) places_[i] = count++;
    }
  }
  dense_.reserve(count);
  co_yield pacedLoop(1, sparse_.size(), [&](std::size_t i) {
    constexpr std::uint32_t kRowsClearedAtOnce = 256;
    const auto place = static_cast<std::uint32_t>(places_.empty() ? i : places_[i]);
    if (place == 0) return workOfTerm(0);
    dense_.makeRoomFor(std::min(place | (kRowsClearedAtOnce - 1), count - 1));
    addEntries(sparse_[i], dense_[place]);
    return workOfTerm(sparse_[i].size());
  });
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
