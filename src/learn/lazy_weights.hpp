#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/design.hpp"
#include "learn/weight_table.hpp"

namespace textlogit {

/// A weight matrix W that is read as Wx and changed by W += δxᵀ, one row x of a design at a time.
///
/// Opening every bundle of every row would be most of the work. So a frequent bundle b gets a
/// write-back cache: a column Wb / ‖b‖, which rows use as any other. Every few uses it syncs: it
/// passes its changes on to W and is read anew. It thus sees its own changes at once, and those of
/// bundles that share its columns a little late.
class LazyWeights {
 public:
  LazyWeights(const Design& design, std::span<const std::uint32_t> rows, std::size_t outputs);

  std::span<const float> operator[](std::size_t column) const { return table_[column]; }

  /// Reads a little of each row, so that their cache misses overlap. WebAssembly has no prefetch.
  void prefetch(std::span<const std::uint32_t> rows);

  /// Makes `row` the x of the next three calls. The caches need to sync only while W is both read
  /// and changed.
  void select(std::size_t row, bool syncs);

  /// sum += Wx.
  void addProduct(std::span<Lane> sum) const {
    table_.accumulate(direct_, sum);
    if (!dense_.lanes.empty()) table_.accumulate(dense_, sum);
    table_.accumulate(opened(), sum);
  }

  /// W += change · xᵀ, where `active` lists the lanes of `change` that are not zero.
  void update(std::span<const Lane> change, std::span<const std::uint32_t> active) {
    table_.spread(direct_, change, active);
    if (!dense_.lanes.empty()) table_.spread(dense_, change, active);
    table_.spread(opened(), change, active);
  }

  /// ‖x‖², as far as an update shows at once.
  float squaredNorm();

  /// Adds factor · entries to one output's weights. The caches see that once they sync.
  void add(std::size_t output, std::span<const Entry> entries, float factor) {
    table_.add(output, entries, factor);
  }

  /// Makes W and every cache exact.
  void syncAll();

  /// Lets `change(lanes)` alter W directly.
  template <class Change>
  void rewrite(Change change) {
    for (const std::uint32_t index : frequent_) writeBack(index);
    change(table_.lanes());
    for (const std::uint32_t index : frequent_) refresh(index);
  }

 private:
  struct Bundle {
    /// The cache. The next column keeps what it was when last read.
    std::uint32_t column = 0;
    float norm = 0;
    /// Uses between syncs; 0 for a rare bundle, which is opened each time.
    std::uint16_t period = 0;
    std::uint16_t usesLeft = 0;
  };

  [[nodiscard]] std::span<const Entry> opened() const {
    return std::span(opened_).first(openedSize_);
  }
  std::size_t chooseCached(std::span<const std::uint32_t> rows);
  void writeBack(std::uint32_t index);
  void refresh(std::uint32_t index);

  const Design& design_;
  std::vector<Bundle> bundles_;
  std::vector<std::uint32_t> frequent_;
  std::span<const Entry> direct_;
  DenseRun dense_;
  /// The selected row's bundles, as columns.
  std::vector<Entry> opened_;
  std::size_t openedSize_ = 0;
  WeightTable table_;
  volatile std::uint32_t prefetched_ = 0;
  Lanes scratch_;
  std::vector<std::uint32_t> activeLanes_;
  /// Zero between calls of `squaredNorm`.
  std::vector<float> columnSums_;
};

}  // namespace textlogit
