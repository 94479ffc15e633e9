#pragma once

#include <memory>
#include <optional>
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

  std::uint32_t label = 0;
  double bias = 0;
  double logit = 0;
  std::vector<Part> words;
  /// One for each value of the input.
  std::vector<double> values;
};

/// Parameters made ready to use. It keeps scratch space, so its calls are not const.
class Model {
 public:
  explicit Model(Parameters parameters) : Model(std::move(parameters), Unprepared{}) {
    prepare().finish();
  }

  /// For a caller who cannot wait that long: `prepare` must then end before any other call.
  /// Parameters that have no terms of word vectors may get them from `vectorTerms`.
  struct Unprepared {};
  Model(Parameters&& parameters, Unprepared, std::unique_ptr<VectorTerms> vectorTerms = nullptr);
  Steps prepare();

  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  [[nodiscard]] const Parameters& parameters() const { return parameters_; }
  [[nodiscard]] const TermIndex& index() const { return scorer_.index(); }
  [[nodiscard]] const TextReader& reader() const { return *reader_; }
  TextScorer& scorer() { return scorer_; }

  /// One logit an output. The result is valid until the next call.
  const Eigen::VectorXd& logits(const Input& input);

  /// Writes one probability a label. Of equally likely labels, the first is best.
  Prediction predict(const Input& input, std::span<double> probabilities);

  /// By default, for the best label.
  Explanation explain(const Input& input, std::optional<std::uint32_t> label);

 private:
  /// Makes `text` the present one, fills `textLogits_`, and returns the coverage.
  double readText(std::string_view text, bool keepsSources = false);
  /// The scratch space of a long text is given back: it is up to 60 times the text.
  void releaseScratchAfter(std::string_view text) {
    constexpr std::size_t kLongestTextKept = 1 << 17;
    if (text.size() > kLongestTextKept) releaseScratch();
  }
  [[gnu::noinline]] void releaseScratch();
  [[nodiscard]] bool hasValues(const Input& input) const {
    return !input.values.empty() || tallied_.size() > 0;
  }
  /// Fills `logits_`, for the present text.
  void sumLogits(const Input& input);
  void addValues(const Input& input);
  /// Writes `logits_` in single precision, with the same probabilities. Spare places get none.
  void narrow(Lanes& lanes) const;
  /// Each writes the present text's probabilities, and returns the best label.
  std::uint32_t link(const Input& input, double* probabilities);
  std::uint32_t linkInLanes(const Input& input, double* probabilities);

  Parameters parameters_;
  std::unique_ptr<TextReader> reader_;
  TextScorer scorer_;
  TallyFinder tallies_;
  ValueReader values_;
  Eigen::VectorXd logits_;
  Lanes textLogits_, biasLanes_;
  Eigen::VectorXd tallied_;
};

}  // namespace textlogit
