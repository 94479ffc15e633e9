#include "model/model.hpp"

#include <algorithm>

#include "learn/lane_loss.hpp"
#include "learn/loss.hpp"
#include "learn/primal_solver.hpp"
#include "model/utf16.hpp"

namespace textlogit {
namespace {

/// Past this many outputs, probabilities are worked out in single precision.
constexpr std::size_t kMostExactOutputs = 12;

}  // namespace

Model::Model(Parameters parameters)
    : parameters_(std::move(parameters)),
      reader_(parameters_.settings),
      scorer_(parameters_),
      tallies_(parameters_.tallies.names, scorer_.index().words),
      logits_(parameters_.outputs()),
      lanes_(lanesFor(parameters_.outputs())),
      tallied_(parameters_.talliedValues()) {}

const Eigen::VectorXd& Model::logits(Input input) {
  const Eigen::Index outputs = logits_.size();
  const Eigen::Index named = std::ssize(parameters_.featureNames);
  const auto addValue = [&](Eigen::Index index, double value) {
    addScaled(logits_.data(), value, &parameters_.valueWeights(0, index), outputs);
  };
  for (Eigen::Index k = 0; k < outputs; ++k) logits_[k] = parameters_.bias[k];
  reader_.read(input.text);
  knownTokens_ = scorer_.score(reader_, logits_);
  for (const NamedValue& feature : input.values) {
    if (feature.index < parameters_.featureNames.size()) addValue(feature.index, feature.value);
  }
  if (tallied_.size() > 0) {
    tallied_.setZero();
    tallies_.forEach(reader_, [&](std::uint32_t run, std::size_t, std::size_t) {
      for (const Entry amount : parameters_.tallies.rows[run])
        tallied_[amount.index] += amount.value;
    });
    for (Eigen::Index i = 0; i < tallied_.size(); ++i) addValue(named + i, tallied_[i]);
  }
  return logits_;
}

Prediction Model::predict(Input input, std::span<double> probabilities) {
  const Eigen::VectorXd& z = logits(input);
  Prediction prediction{.coverage = shareOf(knownTokens_, reader_.size())};
  if (parameters_.isBinary()) {
    prediction.best = z[0] > 0 ? 1 : 0;
    const double lesser = sigmoid(-std::abs(z[0]));
    probabilities[prediction.best] = 1 - lesser;
    probabilities[1 - prediction.best] = lesser;
    return prediction;
  }
  const std::span<double> p = probabilities.first(z.size());
  const double* logit = z.data();
  double highest = logit[0];
  for (std::uint32_t k = 0; k < p.size(); ++k) {
    if (logit[k] <= highest) continue;
    highest = logit[k];
    prediction.best = k;
  }
  if (p.size() > kMostExactOutputs) {
    linkInLanes(highest, p);
  } else if (parameters_.isMultiLabel) {
    for (std::size_t k = 0; k < p.size(); ++k) p[k] = sigmoid(logit[k]);
  } else {
    for (std::size_t k = 0; k < p.size(); ++k) p[k] = logit[k];
    softmax(p);
  }
  return prediction;
}

void Model::linkInLanes(double highestLogit, std::span<double> probabilities) {
  const bool isSoftmax = parameters_.link() == Link::kSoftmax;
  const double shift = isSoftmax ? highestLogit : 0;
  const double* logit = logits_.data();
  float* values = floatsOf(lanes_);
  lanes_.back() = absentLogits(logits_.size());
  for (std::size_t k = 0; k < probabilities.size(); ++k)
    values[k] = static_cast<float>(logit[k] - shift);
  logPartition(parameters_.link(), lanes_, lanes_);

  // In double precision, the sum is 1 to the last digits.
  DoubleLane sums{};
  for (const Lane lane : lanes_)
    sums += DoubleLane{lane[0], lane[1]} + DoubleLane{lane[2], lane[3]};
  const double factor = isSoftmax ? 1 / (sums[0] + sums[1]) : 1;
  for (std::size_t k = 0; k < probabilities.size(); ++k) probabilities[k] = factor * values[k];
}

Explanation Model::explain(Input input, std::uint32_t label) {
  const LabelOutput output(parameters_, label);
  const auto weightOf = [&](Eigen::Index value) {
    return output.of(parameters_.valueWeights.col(value));
  };
  const Eigen::Index named = std::ssize(parameters_.featureNames);
  reader_.read(input.text, true);
  std::vector<double> shares(reader_.size());
  scorer_.explain(reader_, output, shares);
  tallies_.forEach(reader_, [&](std::uint32_t run, std::size_t first, std::size_t length) {
    double weight = 0;
    for (const Entry amount : parameters_.tallies.rows[run])
      weight += amount.value * weightOf(named + amount.index);
    for (double& share : std::span(shares).subspan(first, length))
      share += weight / static_cast<double>(length);
  });

  Explanation result;
  result.bias = output.of(parameters_.bias);
  Utf16Offsets toUtf16(input.text);
  for (std::size_t i = 0; i < shares.size(); ++i) {
    const Span source{toUtf16(reader_.sourceOf(i).start), toUtf16(reader_.sourceOf(i).end)};
    // One character can give several tokens, as "‼" does.
    if (!result.words.empty() && source.start < result.words.back().source.end) {
      Explanation::Part& last = result.words.back();
      last = {{last.source.start, std::max(last.source.end, source.end)}, last.weight + shares[i]};
    } else {
      result.words.push_back({source, shares[i]});
    }
  }
  for (const NamedValue& feature : input.values) {
    const bool isKnown = feature.index < parameters_.featureNames.size();
    result.values.push_back(isKnown ? feature.value * weightOf(feature.index) : 0);
  }

  result.logit = result.bias;
  for (const Explanation::Part& word : result.words) result.logit += word.weight;
  for (const double weight : result.values) result.logit += weight;
  return result;
}

}  // namespace textlogit
