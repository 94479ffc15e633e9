#include "train/continuing/corrected.hpp"

#include <algorithm>
#include <utility>

namespace textlogit {
namespace {

[[gnu::flatten]] void addChange(std::vector<Entry>& changes, std::uint32_t output, double amount) {
  for (Entry& change : changes) {
    if (change.index != output) continue;
    change.value += static_cast<float>(amount);
    return;
  }
  changes.push_back({output, static_cast<float>(amount)});
}

/// logits += factor · changes · entries.
[[gnu::flatten]] void addProduct(const Corrected::Changes& changes, std::span<const Entry> entries,
                                 double factor, double* logits) {
  for (const Entry entry : entries) {
    for (const Entry change : changes[entry.index]) {
      logits[change.index] += factor * entry.value * change.value;
    }
  }
}

}  // namespace

void Corrected::weightsOf(std::size_t column, Eigen::VectorXd& weights) const {
  fitted_->weightsOf(column, weights);
  for (const Entry change : changes_[column]) weights[change.index] += change.value;
}

void Corrected::logitsOf(std::size_t row, Eigen::VectorXd& logits) {
  roughLogitsOf(row, logits);
  for (const Entry use : design_.uses[row]) {
    addProduct(recent_, design_.bundles[use.index], use.value, logits.data());
  }
}

void Corrected::roughLogitsOf(std::size_t row, Eigen::VectorXd& logits) const {
  logits.resize(logits_[row].size());
  std::copy_n(logits_[row].data(), logits.size(), logits.data());
  addProduct(recent_, design_.direct[row], 1, logits.data());
}

Steps Corrected::sweep() {
  Changes ofBundles(design_.bundles.size());
  co_yield pacedLoop(0, ofBundles.size(), [&](std::size_t bundle) {
    for (const Entry part : design_.bundles[bundle]) {
      for (const Entry change : recent_[part.index]) {
        addChange(ofBundles[bundle], change.index, part.value * change.value);
      }
    }
    return workOfTerm(design_.bundles[bundle].size() * (1 + ofBundles[bundle].size()));
  });
  logits_.resize(design_.rows());
  co_yield pacedLoop(0, design_.rows(), [&](std::size_t row) {
    Eigen::VectorXd& logits = logits_[row];
    if (logits.size() == 0) fitted_->logitsOf(row, logits);
    addProduct(recent_, design_.direct[row], 1, logits.data());
    addProduct(ofBundles, design_.uses[row], 1, logits.data());
    return design_.lengthOf(row) * (10 + logits.size());
  });
  for (std::vector<Entry>& changes : recent_) changes.clear();
}

bool Corrected::move(std::size_t row, std::uint32_t output, double amount, double leastReach) {
  columns_.clear();
  design_.forEach(row, [&](std::uint32_t column, float value) {
    if (sums_[column] == 0) columns_.push_back(column);
    sums_[column] += value;
  });
  double reach = 0;
  for (const std::uint32_t column : columns_) {
    reach += double{freedoms_[column]} * sums_[column] * sums_[column];
  }
  for (const std::uint32_t column : columns_) {
    const double share = double{freedoms_[column]} * std::exchange(sums_[column], 0);
    if (share == 0 || reach <= leastReach) continue;
    addChange(changes_[column], output, amount * share / reach);
    addChange(recent_[column], output, amount * share / reach);
  }
  return reach > leastReach;
}

}  // namespace textlogit
