#include "course/course.hpp"

#include <limits>

#include "common/ordering.hpp"
#include "features/class_counts.hpp"
#include "learn/gradient_descent.hpp"
#include "text/stop_words.hpp"

namespace textlogit {
namespace {

FeatureSettings courseSettings() {
  FeatureSettings settings;
  settings.text = courseTextSettings();
  settings.wordNgrams = settings.charNgrams = {};
  settings.classCounts = true;
  return settings;
}

}  // namespace

// The first edition reads a token of any length whole, as NLTK does.
TextSettings courseTextSettings() { return {Tokenizer::kTweet, true, englishStopWords(), 1}; }

Freqs::Freqs() : corpus_(courseSettings()) {}

void Freqs::add(std::string_view text, std::uint32_t label) {
  corpus_.add(text, {});
  labels_.add({&label, 1});
}

void Freqs::finish(bool swapsLabels) {
  for (std::uint32_t& label : labels_.items) label ^= swapsLabels ? 1 : 0;
  counts_ = countByClass(corpus_.words, corpus_.vocabulary.words.size(), labels_,
                         std::vector<float>(corpus_.size(), 1));
}

std::vector<std::uint32_t> Freqs::inBothClasses() const {
  std::vector<std::uint32_t> words = orderBy(counts_.size(), [&](std::size_t i) {
    return sortKey(counts_[i].size() == 2 ? -counts_[i][0].value - counts_[i][1].value : 0);
  });
  std::erase_if(words, [&](std::uint32_t word) { return counts_[word].size() < 2; });
  return words;
}

std::array<double, 2> Freqs::sumsOf(std::span<const std::uint32_t> words) const {
  std::array<double, 2> sums{};
  addClassCounts(words, counts_, sums);
  return sums;
}

std::array<double, 2> Freqs::sumsOf(std::string_view text) {
  TextReader& reader = corpus_.reader;
  reader.read(text);
  std::vector<std::uint32_t> words(reader.size());
  corpus_.index.words.findAll(reader.wordKeys(), words.data());
  return sumsOf(words);
}

Descent descend(std::span<const double> x, std::span<const double> y, std::span<const double> theta,
                double learningRate, std::size_t iterations) {
  const DenseRows rows{x, theta.size()};
  Targets targets;
  targets.weights.assign(y.size(), 1);
  for (const double label : y) {
    if (label == 1) targets.ones.items.push_back(0);
    targets.ones.endList();
  }
  const auto solver =
      makeGradientDescent(rows, targets, {.learningRate = learningRate, .epochs = iterations},
                          Eigen::MatrixXd::Map(theta.data(), 1, std::ssize(theta)));
  Descent result;
  for (Steps steps = solver->solve({std::numeric_limits<double>::infinity()}, Precision::kExact);
       steps.next();) {
    if (!std::isnan(steps->loss)) result.history.push_back(steps->loss);
  }
  result.theta.resize(std::ssize(theta));
  Eigen::VectorXd weight;
  for (Eigen::Index column = 0; column < result.theta.size(); ++column) {
    solver->weightsOf(column, weight);
    result.theta[column] = weight[0];
  }
  return result;
}

}  // namespace textlogit
