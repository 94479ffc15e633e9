#include "train/collector.hpp"

#include <algorithm>
#include <numeric>

#include "common/scratch.hpp"
#include "format/file_format.hpp"
#include "format/pruner.hpp"

namespace textlogit {
namespace {

/// A weight below this share of its step cannot matter to the pruner.
constexpr double kSmallestShare = 0.3;
/// A word's n-grams tend to err the same way, so their errors count for more.
constexpr float kGramCoherence = 4;
/// In the mean square of its n-grams, a word with weights of its own counts as no more than this
/// many rare words: they make up for what the n-grams lose.
constexpr float kMostRareWords = 4;

/// With fewer rows, logits may be so small that a coarser step would change labels.
constexpr std::size_t kRowsToCoarsen = 1000;

Level termLevel(float meanSquare) { return std::clamp<Level>(levelOf(meanSquare), 0, kRarestTerm); }

class Collector {
 public:
  Collector(const FeatureMatrix& matrix, const Solver& solver, double sharpness, Parameters& model)
      : matrix_(matrix),
        solver_(solver),
        sharpness_(sharpness),
        model_(model),
        columns_(matrix.columns()),
        vocabulary_(matrix.vocabulary()),
        meanSquares_(matrix.columnMeanSquares()),
        wordCounts_(matrix.wordCounts()),
        centres_(!matrix.naiveBayes().items.empty() && !model.isBinary() &&
                 model.outputs() <= format::kWidestDenseRow) {}

  Steps run() {
    // An unsure model's logits are all small, and so must its errors be.
    model_.step = usualStep(matrix_.design().columns, model_.outputs()) *
                  static_cast<float>(std::min(4 * sharpness_, 1.0));
    // A bend flattens the errors too, in the logits that matter most.
    model_.step /= std::sqrt(model_.bend.slope);
    // Naive Bayes gives every rare term a small weight. With many rows, it is not worth its bytes.
    if (!matrix_.naiveBayes().items.empty() && matrix_.design().rows() > kRowsToCoarsen)
      model_.step *= 2;
    collectValues();
    collectTallies();
    co_yield collectWords();
    co_yield collectTerms(vocabulary_.phrases, columns_.ofPhrases, model_.phrases);
    co_yield collectTerms(vocabulary_.grams, columns_.ofGrams, model_.grams);
  }

 private:
  /// Sets `weights_` to those of a column, for the feature as a model computes it.
  void load(std::uint32_t column) {
    solver_.weightsOf(column, weights_);
    const std::span<double> weights(weights_.data(), weights_.size());
    const double factor = sharpness_ * matrix_.scaleOf(column);
    for (double& weight : weights) weight *= factor;
    if (!centres_) return;
    double sum = 0;
    for (const double weight : weights) sum += weight;
    for (double& weight : weights) weight -= sum / static_cast<double>(weights.size());
  }

  /// What matters of `weights_`.
  std::span<const Entry> sparseRow(Level level) {
    const double smallest = kSmallestShare * stepAt(model_.step, level);
    Entry* const row = roomIn(row_, weights_.size()).data();
    Entry* end = row;
    std::uint32_t k = 0;
    for (const double weight : std::span(weights_.data(), weights_.size())) {
      end->index = k++;
      end += static_cast<std::size_t>(!(std::abs(weight) < smallest));  // NaN stays.
    }
    double total = 0;
    for (Entry* entry = row; entry != end; ++entry) {
      entry->value = static_cast<float>(weights_[entry->index]);
      total += std::abs(entry->value);
    }
    requireAtMost(total, format::kLargestWeight / 1000);
    return {row, end};
  }

  void collectValues() {
    const auto loadChecked = [&](std::uint32_t column) -> const Eigen::VectorXd& {
      load(column);
      for (const double weight : weights_) requireAtMost(weight, format::kLargestValueWeight);
      return weights_;
    };
    model_.bias = loadChecked(0);
    model_.valueWeights.resize(model_.outputs(), std::ssize(columns_.ofValues));
    for (const std::uint32_t column : columns_.ofValues) {
      model_.valueWeights.col(std::ssize(model_.valueLevels)) = loadChecked(column);
      model_.valueLevels.push_back(levelOf(meanSquares_[column]));
    }
  }

  void collectTallies() {
    const auto add = [&](std::span<const std::uint32_t> run, std::span<const Entry> row) {
      for (const Entry amount : row) requireAtMost(amount.value, format::kLargestWeight);
      const double frequency =
          (wordCounts_[run.front()] + 0.5) / static_cast<double>(matrix_.design().rows());
      model_.tallies.add(run, termLevel(static_cast<float>(frequency)), row);
    };

    // A word that is in a lexicon and has class counts must be one tally.
    const SparseRows& counts = matrix_.classCounts();
    std::vector<Entry> amounts;
    const auto addCounts = [&](std::uint32_t word) {
      for (const Entry count : counts[word]) {
        amounts.push_back(
            {static_cast<std::uint32_t>(model_.lexiconNames.size() + count.index), count.value});
      }
    };
    std::vector<std::uint8_t> isDone(counts.size());
    const Tallies& lexicons = matrix_.lexicons();
    for (std::size_t i = 1; !matrix_.foldsLexicons() && i < lexicons.runs.size(); ++i) {
      const auto run = lexicons.runs[i];
      amounts.assign(lexicons.amounts[i].begin(), lexicons.amounts[i].end());
      if (run.size() == 1 && counts.size() > 0) {
        addCounts(run.front());
        isDone[run.front()] = 1;
      }
      add(run, amounts);
    }
    for (std::uint32_t word = 1; word < counts.size(); ++word) {
      if (isDone[word] != 0 || counts[word].empty()) continue;
      amounts.clear();
      addCounts(word);
      add({&word, 1}, amounts);
    }
  }

  /// For each word, what it scores in the folded lexicons.
  [[nodiscard]] std::vector<std::span<const Entry>> foldedScores() const {
    const Tallies& lexicons = matrix_.lexicons();
    std::vector<std::span<const Entry>> scores(vocabulary_.words.size());
    for (std::size_t i = 1; matrix_.foldsLexicons() && i < lexicons.runs.size(); ++i) {
      if (lexicons.runs[i].size() == 1) scores[lexicons.runs[i].front()] = lexicons.amounts[i];
    }
    return scores;
  }

  /// Keeps every word, and notes the mean squares of their n-grams.
  Steps collectWords() {
    const std::vector<float> ofWords = matrix_.wordMeanSquares();
    const auto ofOneOccurrence =
        static_cast<float>(std::accumulate(ofWords.begin(), ofWords.end(), 0.0) /
                           std::accumulate(wordCounts_.begin(), wordCounts_.end(), 1.0));
    const auto scores = foldedScores();
    Eigen::VectorXd lexiconWeights;
    co_yield pacedLoop(1, vocabulary_.words.size(), [&](std::size_t word) {
      if (columns_.ofWords[word] != 0) {
        load(columns_.ofWords[word]);
      } else {
        weights_.setZero(model_.outputs());
      }
      for (const Entry score : scores[word]) {
        solver_.weightsOf(columns_.firstLexicon + score.index, lexiconWeights);
        weights_ += sharpness_ * score.value * lexiconWeights;
      }
      const Level level = termLevel(wordCounts_[word] > 0 ? ofWords[word] : ofOneOccurrence / 2);
      const std::span<const Entry> row = sparseRow(level);
      model_.words.add(vocabulary_.words[word], level, row);

      const float meanSquare =
          row.empty() ? ofWords[word] : std::min(ofWords[word], kMostRareWords * ofOneOccurrence);
      for (const Entry part : matrix_.design().bundles[word]) {
        meanSquares_[part.index] += kGramCoherence * meanSquare;
      }
      return 50 + weights_.size();
    });
  }

  /// Keeps the terms that have weights.
  template <class Item>
  Steps collectTerms(const Lists<Item>& names, const std::vector<std::uint32_t>& columns,
                     Terms<Item>& terms) {
    co_yield pacedLoop(1, names.size(), [&](std::size_t i) -> std::size_t {
      if (columns[i] == 0) return 1;
      load(columns[i]);
      const Level level = termLevel(meanSquares_[columns[i]]);
      if (const auto row = sparseRow(level); !row.empty()) terms.add(names[i], level, row);
      return 20 + weights_.size();
    });
  }

  const FeatureMatrix& matrix_;
  const Solver& solver_;
  double sharpness_;
  Parameters& model_;
  const ColumnMap& columns_;
  const Vocabulary& vocabulary_;
  std::vector<float> meanSquares_;
  std::vector<std::uint32_t> wordCounts_;
  /// What Naive Bayes adds to all outputs of a softmax says nothing, and costs a dense row bytes.
  bool centres_;
  Eigen::VectorXd weights_;
  std::vector<Entry> row_;
};

}  // namespace

void requireAtMost(double weight, double largest) {
  if (std::abs(weight) <= largest) return;
  throw Error("DIVERGED",
              "Training diverged: a weight overflowed. Scale the features or the row "
              "weights down, or use a smaller C or learning rate.");
}

Steps collect(const FeatureMatrix& matrix, const Solver& solver, double sharpness,
              Parameters& model) {
  co_yield Step{};
  Collector collector(matrix, solver, sharpness, model);
  co_yield Step{};
  co_yield collector.run();
}

}  // namespace textlogit
