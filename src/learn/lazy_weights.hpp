#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "common/design.hpp"

namespace textlogit {

/// `count` columns of `width` floats each. `Width` is that number, or Dynamic for a multiple of 4.
template <int Width>
class Columns {
 public:
  using Column = Eigen::Array<float, Width, 1>;

  Columns(Eigen::Index width, std::size_t count)
      : data_(Eigen::MatrixXf::Zero(width, static_cast<Eigen::Index>(count))) {}

  auto operator[](std::size_t i) {
    return Eigen::Map<Column, kAlignment>(data_.data() + i * width(), width());
  }
  auto operator[](std::size_t i) const {
    return Eigen::Map<const Column, kAlignment>(data_.data() + i * width(), width());
  }

  Eigen::MatrixXf& matrix() { return data_; }
  [[nodiscard]] const Eigen::MatrixXf& matrix() const { return data_; }

 private:
  static constexpr int kAlignment = Width == 1 ? Eigen::Unaligned : Eigen::Aligned16;
  [[nodiscard]] Eigen::Index width() const {
    return Width == Eigen::Dynamic ? data_.rows() : Width;
  }

  Eigen::MatrixXf data_;
};

/// A weight matrix W that is read as Wx and changed by W += δxᵀ, one row x of a design at a time.
///
/// Opening every bundle of every row would be most of the work. So a frequent bundle keeps its own
/// product with W and the changes that it owes W, and settles them only every few uses. It sees
/// its own changes at once, and those of bundles that share its columns a little late.
template <int Width>
class LazyWeights {
 public:
  using Column = Eigen::Array<float, Width, 1>;

  LazyWeights(const Design& design, std::span<const std::uint32_t> rows, Eigen::Index width)
      : design_(design),
        bundles_(design.bundles.size()),
        weights_(width, design.columns),
        accounts_(width, openAccounts(rows)),
        scratch_(width) {}

  auto operator[](std::size_t column) const { return weights_[column]; }

  /// sum += Wx.
  void addProduct(std::size_t row, Column& sum) {
    accumulate(design_.direct[row], 1, sum);
    for (const Entry use : design_.uses[row]) {
      Bundle& bundle = bundles_[use.index];
      if (bundle.period == 0) {
        accumulate(design_.bundles[use.index], use.value, sum);
        continue;
      }
      if (--bundle.usesLeft == 0) settle(use.index);
      sum += use.value * product(bundle);
    }
  }

  /// W += change · xᵀ.
  void update(std::size_t row, const Column& change) {
    spread(design_.direct[row], 1, change);
    for (const Entry use : design_.uses[row]) {
      const Bundle& bundle = bundles_[use.index];
      if (bundle.period == 0) {
        spread(design_.bundles[use.index], use.value, change);
        continue;
      }
      product(bundle) += (use.value * bundle.squaredNorm) * change;
      owed(bundle) += use.value * change;
    }
  }

  /// Makes W and every product exact.
  void settleAll() {
    for (const std::uint32_t index : frequent_) pay(index);
    for (const std::uint32_t index : frequent_) refresh(index);
  }

 private:
  /// A bundle settles at least this often in a pass, and at least once in this many uses.
  static constexpr std::uint32_t kSettlementsPerPass = 4;
  static constexpr std::uint32_t kLongestPeriod = 32;

  struct Bundle {
    std::uint32_t account = 0;
    float squaredNorm = 0;
    /// Uses between settlements; 0 for a rare bundle, which is opened each time.
    std::uint16_t period = 0;
    std::uint16_t usesLeft = 0;
  };

  auto product(const Bundle& bundle) { return accounts_[bundle.account]; }
  auto owed(const Bundle& bundle) { return accounts_[bundle.account + 1]; }

  /// Picks the frequent bundles, and returns the number of columns that their accounts need.
  std::size_t openAccounts(std::span<const std::uint32_t> rows) {
    std::vector<std::uint32_t> useCounts(bundles_.size());
    for (const std::uint32_t row : rows) {
      for (const Entry use : design_.uses[row]) ++useCounts[use.index];
    }
    for (std::uint32_t index = 0; index < bundles_.size(); ++index) {
      const std::uint32_t period = std::min(useCounts[index] / kSettlementsPerPass, kLongestPeriod);
      if (period < 2) continue;
      Bundle& bundle = bundles_[index];
      bundle.account = static_cast<std::uint32_t>(2 * frequent_.size());
      bundle.period = bundle.usesLeft = static_cast<std::uint16_t>(period);
      for (const Entry part : design_.bundles[index]) bundle.squaredNorm += part.value * part.value;
      frequent_.push_back(index);
    }
    return 2 * frequent_.size();
  }

  void accumulate(std::span<const Entry> entries, float factor, Column& sum) const {
    if constexpr (Width == Eigen::Dynamic) {
      // Four columns at a time, since the sum does not fit in registers.
      for (; entries.size() >= 4; entries = entries.subspan(4)) {
        const auto term = [&](std::size_t i) {
          return (factor * entries[i].value) * weights_[entries[i].index];
        };
        sum += (term(0) + term(1)) + (term(2) + term(3));
      }
      for (const Entry entry : entries) sum += (factor * entry.value) * weights_[entry.index];
    } else {
      Column part = Column::Zero();
      for (const Entry entry : entries) part += entry.value * weights_[entry.index];
      sum += factor * part;
    }
  }

  void spread(std::span<const Entry> entries, float factor, const Column& change) {
    if constexpr (Width == Eigen::Dynamic) {
      for (const Entry entry : entries) weights_[entry.index] += (factor * entry.value) * change;
    } else {
      const Column scaled = factor * change;
      for (const Entry entry : entries) weights_[entry.index] += entry.value * scaled;
    }
  }

  void pay(std::uint32_t index) {
    scratch_ = owed(bundles_[index]);
    spread(design_.bundles[index], 1, scratch_);
    owed(bundles_[index]).setZero();
  }

  void refresh(std::uint32_t index) {
    scratch_.setZero();
    accumulate(design_.bundles[index], 1, scratch_);
    product(bundles_[index]) = scratch_;
    bundles_[index].usesLeft = bundles_[index].period;
  }

  void settle(std::uint32_t index) {
    pay(index);
    refresh(index);
  }

  const Design& design_;
  std::vector<Bundle> bundles_;
  std::vector<std::uint32_t> frequent_;
  Columns<Width> weights_;
  Columns<Width> accounts_;
  Column scratch_;
};

}  // namespace textlogit
