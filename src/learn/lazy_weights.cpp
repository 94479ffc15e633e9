#include "learn/lazy_weights.hpp"

#include <algorithm>
#include <cmath>

#include "common/cold.hpp"
#include "common/steps.hpp"

namespace textlogit {
namespace {

/// A cache syncs at least this often in a pass, and at least once in this many uses. Longer periods
/// make a pass quicker, and need more passes.
constexpr float kSyncsPerPass = 2;
constexpr float kLongestPeriod = 64;
constexpr float kMostInterference = 8;

}  // namespace

TEXTLOGIT_COLD LazyWeights::LazyWeights(const Design& design, std::span<const std::uint32_t> rows,
                                        std::size_t outputs)
    : design_(design),
      bundles_(design.bundles.size()),
      table_(outputs, chooseCached(rows)),
      scratch_(lanesFor(outputs)),
      activeLanes_(scratch_.size()),
      columnSums_(design.columns + 2 * frequent_.size()) {}

/// Returns the number of columns, with theirs.
///
/// Bundles that share columns correct the same error, each unaware of the others. So a period is
/// kept short enough that uses × squared norm of a use × overlap with other caches stays
/// below `kMostInterference`.
TEXTLOGIT_COLD std::size_t LazyWeights::chooseCached(std::span<const std::uint32_t> rows) {
  std::vector<float> uses(bundles_.size());
  std::vector<float> squaredValues(bundles_.size());
  longLoop(0, rows.size(), [&](std::size_t i) {
    for (const Entry use : design_.uses[rows[i]]) {
      uses[use.index] += 1;
      squaredValues[use.index] += use.value * use.value;
    }
    return 4 * design_.lengthOf(rows[i]);
  });
  std::vector<float> directions(design_.columns);
  for (std::uint32_t index = 0; index < bundles_.size(); ++index) {
    if (uses[index] < 2 * kSyncsPerPass) continue;
    float squares = 0;
    for (const Entry part : design_.bundles[index]) squares += part.value * part.value;
    if (squares == 0) continue;
    const float norm = bundles_[index].norm = std::sqrt(squares);
    for (const Entry part : design_.bundles[index]) directions[part.index] += part.value / norm;
  }

  auto columns = static_cast<std::uint32_t>(design_.columns);
  for (std::uint32_t index = 0; index < bundles_.size(); ++index) {
    Bundle& bundle = bundles_[index];
    if (bundle.norm == 0) continue;
    float overlap = -1;
    for (const Entry part : design_.bundles[index]) {
      overlap += directions[part.index] * part.value / bundle.norm;
    }
    const float squaredNorm = squaredValues[index] / uses[index] * bundle.norm * bundle.norm;
    const float period = std::min({uses[index] / kSyncsPerPass, kLongestPeriod,
                                   kMostInterference / (squaredNorm * std::max(overlap, 0.01F))});
    if (period < 2) continue;
    bundle.column = columns;
    bundle.period = bundle.usesLeft = static_cast<std::uint16_t>(period);
    frequent_.push_back(index);
    columns += 2;
  }
  return columns;
}

void LazyWeights::prefetch(std::span<const std::uint32_t> rows) {
  const auto touch = [](const SparseRows& lists, std::size_t i) {
    const std::uint32_t start = lists.starts[i];
    const std::uint32_t last = std::max(lists.starts[i + 1], 1U) - 1;
    const auto at = [&](std::uint32_t offset) {
      return lists.items[std::min(start + offset, last)].index;
    };
    return at(0) + at(8) + at(16);
  };
  const bool hasBundles = !design_.uses.items.empty() && !design_.bundles.items.empty();
  std::uint32_t sum = 0;
  for (const std::uint32_t row : rows) {
    sum += touch(design_.direct, row) + (hasBundles ? touch(design_.uses, row) : 0);
    const std::span<const Lane> dense = design_.dense[row].lanes;
    for (std::size_t k = 0; k < dense.size(); k += 4)
      sum += std::bit_cast<std::uint32_t>(dense[k][0]);
  }
  prefetched_ = sum;
}

void LazyWeights::select(std::size_t row, bool syncs) {
  direct_ = design_.direct[row];
  dense_ = design_.dense[row];
  const auto uses = design_.uses[row];
  std::size_t size = 0;
  if (opened_.size() < uses.size()) opened_.resize(uses.size());
  for (const Entry use : uses) {
    Bundle& bundle = bundles_[use.index];
    if (bundle.period == 0) {
      const auto parts = design_.bundles[use.index];
      const std::size_t most = size + parts.size() + uses.size();
      if (opened_.size() < most) opened_.resize(2 * most);
      Entry* next = &opened_[size];
      for (const Entry part : parts) *next++ = {part.index, use.value * part.value};
      size += parts.size();
      continue;
    }
    if (syncs && --bundle.usesLeft == 0) {
      writeBack(use.index);
      refresh(use.index);
    }
    opened_[size++] = {bundle.column, use.value * bundle.norm};
  }
  openedSize_ = size;
}

float LazyWeights::squaredNorm() {
  Lane ofDense{};
  for (const Lane lane : dense_.lanes) ofDense += lane * lane;
  float squares = sumOf(ofDense);
  for (const Entry entry : direct_) squares += entry.value * entry.value;
  // A column that several bundles share must be summed before it is squared.
  float* sums = columnSums_.data();
  for (const Entry entry : opened()) sums[entry.index] += entry.value;
  for (const Entry entry : opened()) {
    squares += sums[entry.index] * sums[entry.index];
    sums[entry.index] = 0;
  }
  return squares;
}

void LazyWeights::writeBack(std::uint32_t index) {
  const Bundle& bundle = bundles_[index];
  const float inverse = 1 / bundle.norm;
  const std::array<Entry, 2> owed{{{bundle.column, inverse}, {bundle.column + 1, -inverse}}};
  for (Lane& lane : scratch_) lane = Lane{};
  table_.accumulate(owed, scratch_);
  table_.spread(design_.bundles[index], scratch_, findActive(scratch_, 0, activeLanes_));
}

void LazyWeights::refresh(std::uint32_t index) {
  Bundle& bundle = bundles_[index];
  for (Lane& lane : scratch_) lane = Lane{};
  table_.accumulate(design_.bundles[index], scratch_);
  for (Lane& lane : scratch_) lane *= 1 / bundle.norm;
  table_.set(bundle.column, scratch_);
  table_.set(bundle.column + 1, scratch_);
  bundle.usesLeft = bundle.period;
}

void LazyWeights::syncAll() {
  rewrite([](std::span<Lane>) {});
}

}  // namespace textlogit
