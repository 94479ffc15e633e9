#include "model/model.hpp"

#include <algorithm>

#include "learn/loss.hpp"
#include "learn/primal_solver.hpp"
#include "model/utf16.hpp"

namespace textlogit {

Model::Model(Parameters parameters)
    : parameters_(std::move(parameters)),
      reader_(parameters_.settings),
      scorer_(parameters_),
      tallies_(parameters_.tallies.names, scorer_.index().words),
      logits_(parameters_.outputs()),
      tallied_(parameters_.talliedValues()) {}

const Eigen::VectorXd& Model::logits(Input input) {
  const Eigen::Index outputs = logits_.size();
  const Eigen::Index named = std::ssize(parameters_.featureNames);
  const auto addValue = [&](Eigen::Index index, double value) {
    addScaled(logits_.data(), value, &parameters_.valueWeights(0, index), outputs);
  };
  logits_ = parameters_.bias;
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
  Eigen::Map<Eigen::VectorXd> p(probabilities.data(), z.size());
  prediction.best =
      static_cast<std::uint32_t>(std::max_element(z.data(), z.data() + z.size()) - z.data());
  p = z;
  if (parameters_.isMultiLabel) {
    for (double& value : p) value = sigmoid(value);
  } else {
    softmax(p);
  }
  return prediction;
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
