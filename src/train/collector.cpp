#include "train/collector.hpp"

#include <algorithm>

#include "common/scratch.hpp"
#include "features/gram_cutter.hpp"
#include "format/file_format.hpp"
#include "format/pruner.hpp"
#include "train/base_model.hpp"

namespace textlogit {
namespace {

/// A weight below this share of its step cannot matter to the pruner.
constexpr double kSmallestShare = 0.3;
/// A word's n-grams tend to err the same way, so their errors count for more.
constexpr float kGramCoherence = 4;
/// In the energy of its n-grams, a word with weights of its own counts as no more than this many
/// rare words: they make up for what the n-grams lose.
constexpr float kMostRareWords = 4;

Level termLevel(float energy) { return std::clamp<Level>(levelOf(energy), 0, kRarestTerm); }

void requireAtMost(double weight, double largest) {
  if (std::abs(weight) <= largest) return;
  throw Error("DIVERGED",
              "Training diverged: a weight overflowed. Scale the features or the row "
              "weights down, or use a smaller C or learning rate.");
}

class Collector {
 public:
  Collector(const Fit& fit, Parameters& model)
      : fit_(fit),
        model_(model),
        base_(fit.base != nullptr ? fit.base->parameters() : noBase_),
        outputMap_(base_, model),
        baseFactor_(fit.tuning.sharpness * fit.tuning.trust),
        columns_(fit.matrix.columns()),
        vocabulary_(fit.corpus.vocabulary),
        energies_(fit.matrix.columnEnergies()),
        wordCounts_(fit.corpus.wordCounts()) {}

  Steps run() {
    model_.step = usualStep(fit_.matrix.design().columns + base_.words.size() +
                            base_.phrases.size() + base_.grams.size());
    collectValues();
    collectTallies();
    for (Steps steps = collectWords(); steps.next();) co_yield Step{};
    const VocabularyIndex none;
    const VocabularyIndex& known = fit_.base != nullptr ? fit_.base->index() : none;
    for (Steps steps = collectTerms(vocabulary_.phrases, columns_.ofPhrases, base_.phrases,
                                    known.phrases, model_.phrases);
         steps.next();) {
      co_yield Step{};
    }
    for (Steps steps = collectTerms(vocabulary_.grams, columns_.ofGrams, base_.grams, known.grams,
                                    model_.grams);
         steps.next();) {
      co_yield Step{};
    }
  }

 private:
  /// Starts `weights_` as those of a column; as zeros for none.
  void startWith(std::uint32_t column) {
    if (column == 0) {
      weights_.setZero(model_.outputs());
      return;
    }
    fit_.solver.weightsOf(column, weights_);
    weights_ *= fit_.tuning.sharpness * fit_.matrix.scaleOf(column);
  }

  void addFromBase(const Eigen::Ref<const Eigen::VectorXd>& weights,
                   const Eigen::Ref<Eigen::VectorXd>& to) const {
    for (Eigen::Index k = 0; k < weights.size(); ++k) {
      outputMap_.add(k, baseFactor_ * weights[k], to);
    }
  }

  void addFromBase(std::span<const Entry> row) {
    for (const Entry entry : row) outputMap_.add(entry.index, baseFactor_ * entry.value, weights_);
  }

  /// What matters of `weights_`.
  std::span<const Entry> sparseRow(Level level) {
    const double smallest = kSmallestShare * stepAt(model_.step, level);
    Entry* const row = roomIn(row_, weights_.size()).data();
    std::size_t size = 0;
    double total = 0;
    for (Eigen::Index k = 0; k < weights_.size(); ++k) {
      const double weight = weights_[k];
      row[size] = {static_cast<std::uint32_t>(k), static_cast<float>(weight)};
      size += static_cast<std::size_t>(std::abs(weight) >= smallest);
      total += std::abs(weight);
    }
    requireAtMost(total, format::kLargestWeight / 1000);
    return {row, size};
  }

  void collectValues() {
    fit_.solver.weightsOf(0, model_.bias);
    model_.bias *= fit_.tuning.sharpness * fit_.matrix.scaleOf(0);
    if (fit_.tuning.biasShift.size() > 0) model_.bias += fit_.tuning.biasShift;
    const Eigen::Index named = std::ssize(model_.featureNames);
    const auto values = static_cast<Eigen::Index>(model_.values());
    model_.valueWeights.setZero(model_.outputs(), values);
    model_.valueLevels.assign(values, INT8_MAX);

    // With a base, the tallied values are all its own.
    for (Eigen::Index value = 0; value < (fit_.base != nullptr ? named : values); ++value) {
      const bool isPastFolded = value >= named && fit_.corpus.foldsLexicons;
      const auto column = static_cast<std::uint32_t>(
          ColumnMap::kFirstNamed + value + (isPastFolded ? fit_.corpus.lexiconFeatures : 0));
      startWith(column);
      model_.valueWeights.col(value) = weights_;
      model_.bias -= fit_.matrix.centreOf(column) * weights_;
      model_.valueLevels[value] = levelOf(energies_[column]);
    }
    if (fit_.base != nullptr) {
      addFromBase(base_.bias, model_.bias);
      outputMap_.addHandicap(baseFactor_, model_.bias);
      const Eigen::Index baseNamed = std::ssize(base_.featureNames);
      for (Eigen::Index from = 0; from < base_.valueWeights.cols(); ++from) {
        const Eigen::Index to = from < baseNamed ? from : from - baseNamed + named;
        addFromBase(base_.valueWeights.col(from), model_.valueWeights.col(to));
        model_.valueLevels[to] = std::min(model_.valueLevels[to], base_.valueLevels[from]);
      }
    }
    for (const double weight : model_.bias) requireAtMost(weight, format::kLargestValueWeight);
    for (const double weight : model_.valueWeights.reshaped()) {
      requireAtMost(weight, format::kLargestValueWeight);
    }
  }

  void collectTallies() {
    model_.tallies = base_.tallies;
    const auto add = [&](std::span<const std::uint32_t> run, std::span<const Entry> row) {
      for (const Entry amount : row) requireAtMost(amount.value, format::kLargestWeight);
      const double frequency =
          (wordCounts_[run.front()] + 0.5) / static_cast<double>(fit_.corpus.size());
      model_.tallies.add(run, termLevel(static_cast<float>(frequency)), row);
    };

    // A word that is in a lexicon and has class counts must be one tally.
    const SparseRows& counts = fit_.matrix.classCounts();
    std::vector<Entry> amounts;
    const auto addCounts = [&](std::uint32_t word) {
      for (const Entry count : counts[word]) {
        amounts.push_back(
            {static_cast<std::uint32_t>(model_.lexiconNames.size() + count.index), count.value});
      }
    };
    std::vector<bool> isDone(counts.size());
    const Tallies& lexicons = fit_.corpus.lexicons;
    for (std::size_t i = 1; !fit_.corpus.foldsLexicons && i < lexicons.runs.size(); ++i) {
      const auto run = lexicons.runs[i];
      amounts.assign(lexicons.amounts[i].begin(), lexicons.amounts[i].end());
      if (run.size() == 1 && counts.size() > 0) {
        addCounts(run.front());
        isDone[run.front()] = true;
      }
      add(run, amounts);
    }
    for (std::uint32_t word = 1; word < counts.size(); ++word) {
      if (isDone[word] || counts[word].empty()) continue;
      amounts.clear();
      addCounts(word);
      add({&word, 1}, amounts);
    }
  }

  /// For each word, what it scores in the folded lexicons.
  [[nodiscard]] std::vector<std::span<const Entry>> foldedScores() const {
    const Tallies& lexicons = fit_.corpus.lexicons;
    std::vector<std::span<const Entry>> scores(vocabulary_.words.size());
    for (std::size_t i = 1; fit_.corpus.foldsLexicons && i < lexicons.runs.size(); ++i) {
      if (lexicons.runs[i].size() == 1) scores[lexicons.runs[i].front()] = lexicons.amounts[i];
    }
    return scores;
  }

  /// Keeps every word, and notes the energies of their n-grams.
  Steps collectWords() {
    const std::vector<float> energies = fit_.matrix.wordEnergies();
    const float rare = energyOfRareWord(energies);
    const auto scores = foldedScores();
    Eigen::VectorXd lexiconWeights;
    Pacer pacer;
    for (std::uint32_t word = 1; word < vocabulary_.words.size(); ++word) {
      startWith(columns_.ofWords[word]);
      for (const Entry score : scores[word]) {
        fit_.solver.weightsOf(columns_.firstLexicon + score.index, lexiconWeights);
        weights_ += fit_.tuning.sharpness * score.value * lexiconWeights;
      }
      Level level = termLevel(wordCounts_[word] > 0 ? energies[word] : rare / 2);
      if (word < base_.words.size()) {
        addFromBase(base_.words.rows[word]);
        level = wordCounts_[word] > 0 ? std::min(level, base_.words.levels[word])
                                      : base_.words.levels[word];
      }
      const std::span<const Entry> row = sparseRow(level);
      model_.words.add(vocabulary_.words[word], level, row);

      const float energy =
          row.empty() ? energies[word] : std::min(energies[word], kMostRareWords * rare);
      for (const Entry part : fit_.matrix.design().bundles[word]) {
        energies_[part.index] += kGramCoherence * energy;
      }
      if (pacer.isDue(50 + model_.outputs())) co_yield Step{};
    }
  }

  /// The mean energy of one occurrence.
  [[nodiscard]] float energyOfRareWord(std::span<const float> energies) const {
    double sum = 0;
    for (const float energy : energies) sum += energy;
    return static_cast<float>(sum / static_cast<double>(fit_.corpus.words.items.size() + 1));
  }

  [[nodiscard]] Key keyOfTerm(std::span<const std::uint32_t> phrase) const {
    return phraseKey(phrase, fit_.corpus.index.words);
  }
  [[nodiscard]] static Key keyOfTerm(std::span<const char> gram) { return gramKey(asText(gram)); }

  /// Keeps the terms of the fit and of the base that have weights.
  template <class Item>
  Steps collectTerms(const Lists<Item>& names, const std::vector<std::uint32_t>& columns,
                     const Terms<Item>& base, const KeyTable& baseIndex, Terms<Item>& terms) {
    std::vector<bool> isDone(base.size());
    const auto add = [&](std::span<const Item> name, Level level, std::size_t inBase) {
      if (inBase != 0) level = std::min(level, base.levels[inBase]);
      addFromBase(base.rows[inBase]);
      isDone[inBase] = true;
      if (const auto row = sparseRow(level); !row.empty()) terms.add(name, level, row);
    };
    Pacer pacer;
    for (std::size_t i = 1; i < names.size(); ++i) {
      if (columns[i] == 0) continue;
      startWith(columns[i]);
      add(names[i], termLevel(energies_[columns[i]]),
          base.size() > 1 ? baseIndex.find(keyOfTerm(names[i])) : 0);
      if (pacer.isDue(20 + model_.outputs())) co_yield Step{};
    }
    for (std::size_t i = 1; i < base.size(); ++i) {
      if (isDone[i]) continue;
      startWith(0);
      add(base.names[i], kRarestTerm, i);
    }
  }

  const Fit& fit_;
  Parameters& model_;
  const Parameters noBase_;
  const Parameters& base_;
  OutputMap outputMap_;
  double baseFactor_;
  const ColumnMap& columns_;
  const Vocabulary& vocabulary_;
  std::vector<float> energies_;
  std::vector<std::uint32_t> wordCounts_;
  Eigen::VectorXd weights_;
  std::vector<Entry> row_;
};

}  // namespace

Steps collect(const Fit& fit, Parameters& model) {
  Collector collector(fit, model);
  for (Steps steps = collector.run(); steps.next();) co_yield Step{};
}

}  // namespace textlogit
