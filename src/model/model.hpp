#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "features/corpus.hpp"
#include "model/parameters.hpp"
#include "model/text_scorer.hpp"

namespace textlogit {

/// What a model classifies. A value whose index the model lacks is passed over.
struct Input {
  std::string_view text;
  std::span<const NamedValue> values = {};
};

struct Prediction {
  std::uint32_t best = 0;
  /// The share of the text's tokens that the model knows.
  double coverage = 0;
};

struct Explanation {
  struct Part {
    /// In UTF-16 code units, as JavaScript counts.
    Span source;
    double weight = 0;
  };

  double bias = 0;
  double logit = 0;
  std::vector<Part> words;
  /// One for each value of the input.
  std::vector<double> values;
};

/// Parameters made ready to use. It keeps scratch space, so its calls are not const.
class Model {
 public:
  explicit Model(Parameters parameters);
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  [[nodiscard]] const Parameters& parameters() const { return parameters_; }
  [[nodiscard]] const VocabularyIndex& index() const { return scorer_.index(); }
  [[nodiscard]] const TextReader& reader() const { return reader_; }
  TextScorer& scorer() { return scorer_; }

  /// One logit an output. The result is valid until the next call.
  const Eigen::VectorXd& logits(Input input);

  /// Writes one probability a label. Of equally likely labels, the first is best.
  Prediction predict(Input input, std::span<double> probabilities);

  Explanation explain(Input input, std::uint32_t label);

 private:
  void linkInLanes(double highestLogit, std::span<double> probabilities);

  Parameters parameters_;
  TextReader reader_;
  TextScorer scorer_;
  TallyFinder tallies_;
  Eigen::VectorXd logits_;
  Lanes lanes_;
  Eigen::VectorXd tallied_;
  std::size_t knownTokens_ = 0;
};

}  // namespace textlogit
