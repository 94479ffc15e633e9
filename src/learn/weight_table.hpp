#pragma once

#include <span>
#include <vector>

#include "common/design.hpp"
#include "common/lane_rows.hpp"

namespace textlogit {

/// Lists in `room` the lanes that hold a number larger than `least`, and clears the others.
inline std::span<const std::uint32_t> findActive(std::span<Lane> lanes, float least,
                                                 std::span<std::uint32_t> room) {
  std::size_t size = 0;
  for (std::uint32_t k = 0; k < lanes.size(); ++k) {
    const auto isActive = static_cast<int>(any(absOf(lanes[k]) > least));
    lanes[k] *= static_cast<float>(isActive);
    room[size] = k;
    size += isActive;
  }
  return room.first(size);
}

/// A dense matrix of floats, read and changed through sparse rows. A column is one float for one
/// output, and otherwise whole lanes. Vectors that go in and out are always whole lanes.
class WeightTable {
 public:
  WeightTable(std::size_t outputs, std::size_t columns)
      : lanes_(lanesFor(outputs)),
        stride_(outputs == 1 ? 1 : 4 * lanes_),
        data_(lanesFor(stride_ * columns)) {}

  [[nodiscard]] std::span<const float> operator[](std::size_t column) const {
    return {floatsOf(data_.data()) + column * stride_, stride_};
  }

  /// All columns, one after another.
  std::span<Lane> lanes() { return data_; }

  void set(std::size_t column, std::span<const Lane> values) {
    if (stride_ == 1) {
      floatsOf(data_)[column] = values[0][0];
      return;
    }
    for (std::size_t k = 0; k < lanes_; ++k) data_[column * lanes_ + k] = values[k];
  }

  void add(std::size_t output, std::span<const Entry> entries, float factor) {
    float* const cells = floatsOf(data_) + output;
    for (const Entry entry : entries) cells[entry.index * stride_] += factor * entry.value;
  }

  /// sum += W · entries.
  void accumulate(std::span<const Entry> entries, std::span<Lane> sum) const {
    if (stride_ == 1) {
      const float* const cells = floatsOf(data_.data());
      float total = 0;
      for (const Entry entry : entries) total += entry.value * cells[entry.index];
      sum[0][0] += total;
    } else {
      addLaneRows(data_.data(), lanes_, entries, sum.data());
    }
  }

  void accumulate(DenseRun run, std::span<Lane> sum) const {
    if (stride_ == 1) {
      Lane total{};
      for (std::size_t i = 0; i < run.lanes.size(); ++i)
        total += run.lanes[i] * fourAt(run.first + 4 * i);
      sum[0][0] += sumOf(total);
    } else if (lanes_ == 1) {
      const Lane* column = &data_[run.first];
      Lane total{};
      for (const Lane x : run.lanes) {
        total += (x[0] * column[0] + x[1] * column[1]) + (x[2] * column[2] + x[3] * column[3]);
        column += 4;
      }
      sum[0] += total;
    } else {
      addLaneRows(&data_[run.first * lanes_], lanes_, run.values(), sum.data());
    }
  }

  /// W += change · entriesᵀ. Only the lanes listed in `active` need be looked at.
  void spread(std::span<const Entry> entries, std::span<const Lane> change,
              std::span<const std::uint32_t> active) {
    if (stride_ == 1) {
      narrowSpread(entries, change[0][0], floatsOf(data_));
    } else if (lanes_ == 1) {
      narrowSpread(entries, change[0], data_.data());
    } else {
      addToLaneRows(data_.data(), lanes_, entries, change.data(), active);
    }
  }

  void spread(DenseRun run, std::span<const Lane> change, std::span<const std::uint32_t> active) {
    if (stride_ > 1) {
      addToLaneRows(&data_[run.first * lanes_], lanes_, run.values(), change.data(), active);
      return;
    }
    float* const cells = floatsOf(data_) + run.first;
    const float factor = change[0][0];
    for (std::size_t i = 0; i < run.lanes.size(); ++i) {
      storeVector(cells + 4 * i, fourAt(run.first + 4 * i) + factor * run.lanes[i]);
    }
  }

 private:
  template <class Cell>
  static void narrowSpread(std::span<const Entry> entries, Cell change, Cell* cells) {
    for (const Entry entry : entries) cells[entry.index] += entry.value * change;
  }

  /// With one output, four columns that need not start at a whole lane.
  [[nodiscard]] Lane fourAt(std::size_t column) const {
    return loadVector<Lane>(floatsOf(data_.data()) + column);
  }

  std::size_t lanes_;
  std::size_t stride_;
  Lanes data_;
};

}  // namespace textlogit
