#include "features/informativeness.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "common/cold.hpp"

namespace textlogit {
namespace {

// These were chosen by accuracy on development splits.

/// More makes a rare column count for less, whatever its labels.
constexpr double kPseudoCounts = 2;
/// What is left of a column that tells nothing by itself, and may beside others.
constexpr double kFloor = 0.05;
constexpr std::size_t kManyClasses = 40;
/// In a long text, words that tell little would outweigh the few that tell much. So the scales'
/// power rises from 1, between these numbers of distinct words. More leaves too few terms a say.
constexpr double kShortText = 50;
constexpr double kLongText = 120;
constexpr double kLongPower = 1.6;
/// Naive Bayes's pseudo-counts with two classes, which grow with the root of their number. Fewer
/// suit clean labels, and more suit noisy ones.
constexpr double kNaivePseudoCounts = 0.3;

/// Counts that are visited in order, and cleared at little more than the cost of those in use.
class SparseCounts {
 public:
  explicit SparseCounts(std::size_t size) : counts_(size), areUsed_(size / kBits + 1) {}

  [[gnu::noinline]] void add(std::span<const Entry> entries, std::uint32_t count) {
    std::uint32_t* const counts = counts_.data();
    std::uint64_t* const areUsed = areUsed_.data();
    for (const Entry entry : entries) {
      counts[entry.index] += count;
      areUsed[entry.index / kBits] |= std::uint64_t{1} << entry.index % kBits;
    }
  }

  /// Calls `visit(index, count)`, which returns its work.
  template <class Visit>
  TEXTLOGIT_COLD Steps drain(Visit visit) {
    co_yield pacedLoop(0, areUsed_.size(), [&](std::size_t block) {
      std::size_t work = 1;
      for (std::uint64_t bits = std::exchange(areUsed_[block], 0); bits != 0; bits &= bits - 1) {
        const auto index = static_cast<std::uint32_t>(kBits * block + std::countr_zero(bits));
        work += visit(index, std::exchange(counts_[index], 0));
      }
      return work;
    });
  }

 private:
  static constexpr std::size_t kBits = 64;
  std::vector<std::uint32_t> counts_;
  std::vector<std::uint64_t> areUsed_;
};

/// A function of a count, remembered for the small counts that most columns have.
template <class Function>
class Tabulated {
 public:
  TEXTLOGIT_COLD explicit Tabulated(Function function) : function_(function) {
    for (std::uint32_t count = 0; count < kSize; ++count) values_[count] = function(count);
  }
  double operator()(std::uint32_t count) const {
    return count < kSize ? values_[count] : function_(count);
  }

 private:
  static constexpr std::uint32_t kSize = 32;
  Function function_;
  std::array<double, kSize> values_{};
};

}  // namespace

// With c a column's count in a class of prior π, n = Σ c, and m pseudo-counts,
//
//   KL = (m log m + Σ [(c + mπ) log(c / π + m) − mπ log m]) / (n + m) − log(n + m).
//
// A class with c = 0 adds nothing to the sum, so only the counts that occur are visited.
TEXTLOGIT_COLD Steps gatherEvidence(const Design& design,
                                    std::span<const std::vector<std::uint32_t>> rowsOfClasses,
                                    bool areExclusive, double distinctShare,
                                    std::vector<ColumnEvidence>& evidence, SparseRows* naiveBayes) {
  const double m = kPseudoCounts / distinctShare;
  double rows = 0;
  double words = 0;
  const auto wordsIn = [&](const std::vector<std::uint32_t>& members) {
    std::size_t count = members.size();
    for (const std::uint32_t row : members) count += design.uses[row].size();
    return static_cast<double>(count);
  };
  for (const auto& members : rowsOfClasses) {
    rows += static_cast<double>(members.size());
    words += wordsIn(members);
  }
  const double smoothing =
      kNaivePseudoCounts * std::sqrt(shareOf(rowsOfClasses.size() - 1, 2)) / distinctShare / words;

  std::vector<double> sums(design.columns, m * std::log(m));
  std::vector<std::uint32_t> totals(design.columns);
  SparseCounts columns(design.columns);
  SparseCounts bundles(design.bundles.size());
  for (const auto& members : rowsOfClasses) {
    co_yield pacedLoop(0, members.size(), [&](std::size_t i) {
      columns.add(design.direct[members[i]], 1);
      bundles.add(design.uses[members[i]], 1);
      return 2 * design.lengthOf(members[i]);
    });
    co_yield bundles.drain([&](std::uint32_t bundle, std::uint32_t count) {
      columns.add(design.bundles[bundle], count);
      return 2 * design.bundles[bundle].size();
    });
    const double prior = static_cast<double>(members.size()) / rows;
    const Tabulated term([&](double count) {
      return (count + m * prior) * std::log(count / prior + m) - m * prior * std::log(m);
    });
    const double pseudoCount = smoothing * wordsIn(members);
    const Tabulated naive([&](double count) { return std::log(1 + count / pseudoCount); });
    co_yield columns.drain([&](std::uint32_t column, std::uint32_t count) {
      sums[column] += term(count);
      totals[column] += count;
      if (naiveBayes != nullptr)
        naiveBayes->items.push_back({column, static_cast<float>(naive(count))});
      return 4;
    });
    if (naiveBayes != nullptr) naiveBayes->endList();
    co_yield Step{};
  }

  const Tabulated logTotal([&](double total) { return std::log(total + m); });
  const Tabulated idf(
      [&](double total) { return 1 + std::max(0.0, std::log((1 + rows) / (1 + total))); });
  const bool hasManyClasses = areExclusive && rowsOfClasses.size() > kManyClasses;
  evidence.resize(design.columns);
  co_yield pacedLoop(0, design.columns, [&](std::size_t column) {
    const std::uint32_t total = totals[column];
    const double divergence = sums[column] / (total + m) - logTotal(total);
    const double telling = std::sqrt(std::max(divergence, 0.0)) + kFloor;
    const double scale =
        std::sqrt(std::sqrt(telling) * (hasManyClasses ? 1 : telling) * idf(total));
    evidence[column] = {static_cast<float>(total), static_cast<float>(scale)};
    return 10;
  });

  const double length = std::min((words / rows - kShortText) / (kLongText - kShortText), 1.0);
  if (length <= 0) co_return;
  const auto power = static_cast<float>(1 + (kLongPower - 1) * length);
  co_yield pacedLoop(0, design.columns, [&](std::size_t column) {
    float& scale = evidence[column].informativeness;
    scale = std::pow(scale, power);
    return 10;
  });
}

}  // namespace textlogit
