#include "learn/moments.hpp"

namespace textlogit {
namespace {

void add(Entry entry, Moments factors, Moments* moments) {
  moments[entry.index].sum += factors.sum * entry.value;
  moments[entry.index].squares += factors.squares * entry.value * entry.value;
}

[[gnu::flatten]] void add(std::span<const Entry> entries, Moments factors, Moments* moments) {
  for (const Entry entry : entries) add(entry, factors, moments);
}

}  // namespace

Steps sumMoments(const Design& design, std::span<const float> weights,
                 std::vector<Moments>& ofColumns) {
  ofColumns = std::vector<Moments>(design.columns);
  std::vector<Moments> ofBundles(design.bundles.size());
  co_yield pacedLoop(0, design.rows(), [&](std::size_t row) {
    const Moments factors{weights[row], weights[row]};
    add(design.direct[row], factors, ofColumns.data());
    add(design.uses[row], factors, ofBundles.data());
    const DenseRun dense = design.dense[row];
    std::uint32_t column = dense.first;
    for (const float value : dense.values()) add(Entry{column++, value}, factors, ofColumns.data());
    return 4 * design.lengthOf(row);
  });
  for (std::size_t i = 0; i < ofBundles.size(); ++i) {
    add(design.bundles[i], ofBundles[i], ofColumns.data());
  }
}

}  // namespace textlogit
