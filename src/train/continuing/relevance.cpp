// An analysis of variance, by Bayes factor. Rows with the same labels are
// a class. Either the classes' logits have one mean, or their means are spread as well as the rows.

#include "train/continuing/relevance.hpp"

#include <algorithm>
#include <cmath>

#include "features/copies.hpp"
#include "learn/loss.hpp"

namespace textlogit {
namespace {

/// The variance of the classes' means, over that within a class, where the logit is relevant. More
/// tells sooner that a logit is of no use, and misses one that is of a little.
constexpr double kSpreadOfClasses = 1;
/// All that there is to go by at one row a label. More gains from a base that fits the labels, and
/// loses far more to one that does not.
constexpr double kPriorLogOdds = -1.5;
/// A column's scale must not be 0.
constexpr double kLeastChance = 1e-3;

}  // namespace

std::vector<float> relevanceOf(std::span<const float> logits, std::size_t outputs,
                               const IndexLists& labels, std::size_t rows) {
  KeyTable classes;
  std::vector<std::uint32_t> classOf(rows);
  for (std::size_t row = 0; row < rows; ++row)
    classOf[row] = classes.insert(keyOfLabels(labels[row]));
  const auto count = static_cast<double>(rows);

  std::vector<float> chances(outputs);
  for (std::size_t k = 0; k < outputs; ++k) {
    double mean = 0;
    for (std::size_t row = 0; row < rows; ++row) mean += logits[row * outputs + k] / count;
    std::vector<double> sizes(classes.size() + 1);
    std::vector<double> sums(sizes.size());
    double squares = 1e-30;
    for (std::size_t row = 0; row < rows; ++row) {
      const double deviation = logits[row * outputs + k] - mean;
      sizes[classOf[row]] += 1;
      sums[classOf[row]] += deviation;
      squares += deviation * deviation;
    }
    double logOdds = kPriorLogOdds + std::log(1 + kSpreadOfClasses * count / classes.size()) / 2;
    double explained = 0;
    for (std::size_t i = 1; i < sizes.size(); ++i) {
      logOdds -= std::log(1 + kSpreadOfClasses * sizes[i]) / 2;
      explained += sums[i] * sums[i] / (sizes[i] + 1 / kSpreadOfClasses) / squares;
    }
    logOdds -= (count - 1) / 2 * std::log(1 - explained);
    chances[k] = static_cast<float>(std::max(sigmoid(logOdds), kLeastChance));
  }
  return chances;
}

}  // namespace textlogit
