#pragma once

#include <Eigen/Core>
#include <span>
#include <string_view>
#include <vector>

#include "features/corpus.hpp"

// The course's steps, each a stage of the one pipeline called by itself.

namespace textlogit {

/// How `processTweet` reads text.
TextSettings courseTextSettings();

/// The count of each (stem, class), for the classes 0 and 1.
class Freqs {
 public:
  Freqs();

  void add(std::string_view text, std::uint32_t label);
  /// Counts what was added. `swapsLabels` exchanges the two classes.
  void finish(bool swapsLabels);

  [[nodiscard]] std::size_t pairs() const { return counts_.items.size(); }
  /// A stem's number, or 0.
  [[nodiscard]] std::uint32_t find(std::string_view stem) const {
    return corpus_.index.words.find(keyOf(stem));
  }
  [[nodiscard]] std::string_view stemOf(std::uint32_t word) const {
    return asText(corpus_.vocabulary.words[word]);
  }
  /// The stems that occur in both classes, most frequent first.
  [[nodiscard]] std::vector<std::uint32_t> inBothClasses() const;

  /// The sum of the stems' counts in each class.
  [[nodiscard]] std::array<double, 2> sumsOf(std::span<const std::uint32_t> words) const;
  [[nodiscard]] std::array<double, 2> sumsOf(std::string_view text);

 private:
  Corpus corpus_;
  IndexLists labels_;
  SparseRows counts_;
};

struct Descent {
  Eigen::VectorXd theta;
  /// The cost before each update.
  std::vector<double> history;
};

/// Batch gradient descent from `theta`. `x` is row-major, and each `y` is 0 or 1.
Descent descend(std::span<const double> x, std::span<const double> y, std::span<const double> theta,
                double learningRate, std::size_t iterations);

}  // namespace textlogit
