#include "model/model.hpp"

#include <algorithm>
#include <cstring>

#include "common/cold.hpp"
#include "learn/loss.hpp"
#include "learn/primal_solver.hpp"
#include "text/utf16.hpp"

namespace textlogit {
namespace {

/// Past this many outputs, probabilities are worked out in single precision.
constexpr std::size_t kMostExactOutputs = 12;

/// The logit of a lane's spare places.
constexpr float kBelowAnyLogit = -1e35F;

/// Adds `factor` times `more` to `lanes`. Returns the place of the first of the largest sums, which
/// is never a spare one.
std::uint32_t addAndFindLargest(float factor, const Lane* more, std::span<Lane> lanes) {
  using Places = std::int32_t __attribute__((vector_size(16)));
  Lane largest = splat(kBelowAnyLogit / 2);
  Places places{};
  Places next{0, 1, 2, 3};
  for (Lane& lane : lanes) {
    lane += factor * *more++;
    places = largest < lane ? next : places;
    largest = larger(largest, lane);
    next += 4;
  }
  places = largest == largestOf(largest) ? places : Places{} + INT32_MAX;
  return std::min({places[0], places[1], places[2], places[3]});
}

/// The parts share what the bend takes from their sum.
TEXTLOGIT_COLD void bendExplanation(Bend bend, Explanation& explanation) {
  const double sum = explanation.logit - explanation.bias;
  explanation.bias = bend(explanation.bias);
  explanation.logit = bend(explanation.logit);
  const double factor = std::abs(sum) < 1e-9 ? 1 : (explanation.logit - explanation.bias) / sum;
  for (Explanation::Part& word : explanation.words) word.weight *= factor;
  for (double& weight : explanation.values) weight *= factor;
}

}  // namespace

TEXTLOGIT_COLD Model::Model(Parameters&& parameters, Unprepared,
                            std::unique_ptr<VectorTerms> vectorTerms)
    : parameters_(std::move(parameters)),
      reader_(std::make_unique<TextReader>(parameters_.settings)),
      scorer_(parameters_, std::move(vectorTerms)),
      values_(parameters_.featureNames, parameters_.featureTransforms),
      logits_(parameters_.bias),
      textLogits_(lanesFor(parameters_.outputs())),
      tallied_(parameters_.talliedValues()) {
  narrow(biasLanes_);
}

TEXTLOGIT_COLD Steps Model::prepare() {
  std::vector<Key> words;
  co_yield listWordKeys(parameters_.words.names, words);
  co_yield scorer_.prepare(words);
  co_yield tallies_.prepare(parameters_.tallies.names, words);
}

double Model::readText(std::string_view text, bool keepsSources) {
  reader_->readUncounted(text, keepsSources);
  return shareOf(scorer_.score(*reader_, textLogits_), reader_->size());
}

TEXTLOGIT_COLD void Model::releaseScratch() {
  reader_ = std::make_unique<TextReader>(parameters_.settings);
  scorer_.releaseScratch();
}

void Model::addValues(const Input& input) {
  const Eigen::Index outputs = logits_.size();
  const Eigen::Index named = std::ssize(parameters_.featureNames);
  const auto addValue = [&](Eigen::Index index, double value) {
    addScaled(logits_.data(), value, &parameters_.valueWeights(0, index), outputs);
  };
  requireFinite(input.values);
  for (const NamedValue& feature : input.values) values_.read(feature, addValue);
  if (tallied_.size() == 0) return;
  tallied_.setZero();
  tallies_.forEach(reader_->wordKeys(), [&](std::uint32_t run, std::size_t, std::size_t) {
    for (const Entry amount : parameters_.tallies.rows[run]) tallied_[amount.index] += amount.value;
  });
  for (Eigen::Index i = 0; i < tallied_.size(); ++i) addValue(named + i, tallied_[i]);
}

void Model::sumLogits(const Input& input) {
  const float* text = floatsOf(textLogits_);
  for (Eigen::Index k = 0; k < logits_.size(); ++k) logits_[k] = parameters_.bias[k] + text[k];
  if (hasValues(input)) addValues(input);
}

const Eigen::VectorXd& Model::logits(const Input& input) {
  readText(input.text);
  sumLogits(input);
  releaseScratchAfter(input.text);
  return logits_;
}

Prediction Model::predict(const Input& input, std::span<double> probabilities) {
  const double coverage = readText(input.text);
  const std::uint32_t best = link(input, probabilities.data());
  releaseScratchAfter(input.text);
  return {best, coverage};
}

std::uint32_t Model::link(const Input& input, double* probabilities) {
  const auto outputs = static_cast<std::size_t>(logits_.size());
  if (outputs > kMostExactOutputs) return linkInLanes(input, probabilities);

  sumLogits(input);
  const double* logit = logits_.data();
  if (parameters_.isBinary()) {
    const std::uint32_t best = logit[0] > 0 ? 1 : 0;
    const double lesser = sigmoid(-std::abs(logit[0]));
    probabilities[best] = 1 - lesser;
    probabilities[1 - best] = lesser;
    return best;
  }
  std::uint32_t best = 0;
  for (std::uint32_t k = 1; k < outputs; ++k) best = logit[k] > logit[best] ? k : best;
  if (parameters_.isMultiLabel) {
    for (std::size_t k = 0; k < outputs; ++k)
      probabilities[k] = sigmoid(parameters_.bend(logit[k]));
  } else {
    softmax(logit, outputs, probabilities);
  }
  return best;
}

void Model::narrow(Lanes& lanes) const {
  constexpr double kLargest = 1e30;
  const double shift =
      parameters_.link() == Link::kSoftmax ? *std::max_element(logits_.begin(), logits_.end()) : 0;
  lanes.assign(textLogits_.size(), splat(kBelowAnyLogit));
  for (Eigen::Index k = 0; k < logits_.size(); ++k) {
    floatsOf(lanes)[k] = static_cast<float>(std::clamp(logits_[k] - shift, -kLargest, kLargest));
  }
}

std::uint32_t Model::linkInLanes(const Input& input, double* probabilities) {
  const bool isSummed = hasValues(input);
  if (isSummed) {
    sumLogits(input);
    narrow(textLogits_);
  }
  const std::span<Lane> z = textLogits_;
  const std::uint32_t best = addAndFindLargest(isSummed ? 0 : 1, biasLanes_.data(), z);
  if (!parameters_.bend.isStraight()) {
    for (Lane& lane : z) lane = parameters_.bend(lane);
  }
  exponentiate(parameters_.link(), z, floatsOf(z)[best]);

  // In double precision, a softmax sums to 1 to the last digits.
  using Halves = std::array<DoubleLane, 2>;
  const auto widened = [](Lane lane) {
    using Four = double __attribute__((vector_size(32)));
    return std::bit_cast<Halves>(__builtin_convertvector(lane, Four));
  };
  double factor = 1;
  if (!parameters_.isMultiLabel) {
    DoubleLane sums{};
    for (const Lane lane : z) sums += widened(lane)[0] + widened(lane)[1];
    factor /= sumOf(sums);
  }
  const auto outputs = static_cast<std::size_t>(logits_.size());
  std::size_t k = 0;
  for (; k + 4 <= outputs; k += 4) {
    const Halves halves{factor * widened(z[k / 4])[0], factor * widened(z[k / 4])[1]};
    std::memcpy(probabilities + k, &halves, sizeof halves);
  }
  for (; k < outputs; ++k) probabilities[k] = factor * floatsOf(z)[k];
  return best;
}

Explanation Model::explain(const Input& input, std::optional<std::uint32_t> label) {
  readText(input.text, true);
  reader_->count();
  if (!label) label = link(input, std::vector<double>(parameters_.labels.size()).data());
  const LabelOutput output(parameters_, *label);
  const auto weightOf = [&](Eigen::Index value) {
    return output.of(parameters_.valueWeights.col(value));
  };
  const Eigen::Index named = std::ssize(parameters_.featureNames);
  std::vector<double> shares = scorer_.explain(*reader_, output);
  tallies_.forEach(reader_->wordKeys(),
                   [&](std::uint32_t run, std::size_t first, std::size_t length) {
                     double weight = 0;
                     for (const Entry amount : parameters_.tallies.rows[run]) {
                       weight += amount.value * weightOf(named + amount.index);
                     }
                     for (double& share : std::span(shares).subspan(first, length)) {
                       share += weight / static_cast<double>(length);
                     }
                   });

  Explanation result;
  result.label = *label;
  result.words.reserve(shares.size());
  result.bias = output.of(parameters_.bias);
  Utf16Offsets toUtf16(input.text);
  for (std::size_t i = 0; i < shares.size(); ++i) {
    const Span source{toUtf16(reader_->sourceOf(i).start), toUtf16(reader_->sourceOf(i).end)};
    // One character can give several tokens, as "‼" does.
    if (!result.words.empty() && source.start < result.words.back().source.end) {
      Explanation::Part& last = result.words.back();
      last = {{last.source.start, std::max(last.source.end, source.end)}, last.weight + shares[i]};
    } else {
      result.words.push_back({source, shares[i]});
    }
  }
  for (const NamedValue& feature : input.values) {
    double& part = result.values.emplace_back();
    values_.read(feature,
                 [&](Eigen::Index index, double value) { part += value * weightOf(index); });
  }

  releaseScratchAfter(input.text);

  result.logit = result.bias;
  for (const Explanation::Part& word : result.words) result.logit += word.weight;
  for (const double weight : result.values) result.logit += weight;
  if (!parameters_.bend.isStraight()) bendExplanation(parameters_.bend, result);
  return result;
}

}  // namespace textlogit
