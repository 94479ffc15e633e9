#include "train/continuing/moments.hpp"

namespace textlogit {
namespace {

constexpr Moments kOnce{1, 1};

void add(Entry entry, Moments factors, Moments* moments) {
  moments[entry.index].sum += factors.sum * entry.value;
  moments[entry.index].squares += factors.squares * entry.value * entry.value;
}

[[gnu::flatten]] void add(std::span<const Entry> entries, Moments factors, Moments* moments) {
  for (const Entry entry : entries) add(entry, factors, moments);
}

}  // namespace

std::vector<Moments> momentsOfColumns(const Design& design) {
  std::vector<Moments> ofColumns(design.columns);
  std::vector<Moments> ofBundles(design.bundles.size());
  for (std::size_t row = 0; row < design.rows(); ++row) {
    add(design.direct[row], kOnce, ofColumns.data());
    add(design.uses[row], kOnce, ofBundles.data());
    const DenseRun dense = design.dense[row];
    std::uint32_t column = dense.first;
    for (const float value : dense.values()) add(Entry{column++, value}, kOnce, ofColumns.data());
  }
  for (std::size_t i = 0; i < ofBundles.size(); ++i) {
    add(design.bundles[i], ofBundles[i], ofColumns.data());
  }
  return ofColumns;
}

}  // namespace textlogit
