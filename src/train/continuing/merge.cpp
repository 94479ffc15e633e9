#include "train/continuing/merge.hpp"

#include <algorithm>
#include <cmath>

#include "common/random.hpp"
#include "format/pruner.hpp"

namespace textlogit {
namespace {

/// The level of a feature that a model lacks.
constexpr Level kAbsent = INT8_MAX;
/// A share of the usual step. One row's change is spread thinly over its terms, and a coarser step
/// would round it away. Each halving costs a bit for each weight.
constexpr double kFineness = 1.0 / 8;

std::vector<Key> keysOf(const Terms<char>& vectorTerms) {
  std::vector<Key> keys(vectorTerms.size());
  for (std::size_t i = 1; i < keys.size(); ++i) keys[i] = keyOfTerm(asText(vectorTerms.names[i]));
  return keys;
}

template <class Index>
std::vector<std::uint32_t> numbersIn(const Index& index, std::span<const Key> keys) {
  std::vector<std::uint32_t> numbers(keys.size());
  for (std::size_t i = 1; i < keys.size(); ++i) numbers[i] = index.find(keys[i]);
  return numbers;
}

class Merger {
 public:
  Merger(const Model& base, const OutputMap& map, double oldRows, Parameters& model)
      : base_(base.parameters()),
        index_(base.index()),
        map_(map),
        model_(model),
        baseShare_(oldRows / (oldRows + model.provenance.rows)),
        random_(base_.words.rows.items.size() + base_.provenance.rows),
        sums_(model.outputs()),
        row_(sums_.size()) {
    for (std::uint32_t k = 0; k < map.factors.size(); ++k) {
      keepsOutputs_ &= map.factors[k].size() == 1 && map.factors[k].front() == Entry{k, 1};
    }
    model.provenance.rows += static_cast<std::uint32_t>(oldRows);
  }

  Steps run() {
    mergeValues();
    std::vector<Key> words;
    std::vector<Key> phrases;
    std::vector<Key> grams;
    co_yield listWordKeys(model_.words.names, words);
    co_yield listPhraseKeys(model_.phrases.names, words, phrases);
    co_yield listGramKeys(model_.grams.names, grams);
    std::vector<std::uint32_t> places;
    co_yield mergeTerms(base_.words, numbersIn(index_.words, words), model_.words, places);
    for (std::uint32_t& word : model_.phrases.names.items) word = places[word];
    co_yield mergeTerms(base_.phrases, numbersIn(index_.phrases, phrases), model_.phrases, places);
    co_yield mergeTerms(base_.grams, numbersIn(index_.grams, grams), model_.grams, places);
    model_.tallies = base_.tallies;

    const std::vector<Key> oldKeys = keysOf(base_.vectorTerms);
    KeyTable oldTerms;
    co_yield oldTerms.assign(oldKeys);
    keepsLevels_ = true;
    co_yield mergeTerms(base_.vectorTerms, numbersIn(oldTerms, keysOf(model_.vectorTerms)),
                        model_.vectorTerms, places);
    model_.vectorStep = std::max(model_.vectorStep, map_.gain * base_.vectorStep);

    // The step follows the base's weights but for a power of two, so that rounding leaves alone the
    // weights that have not changed. Its errors would add up over many calls.
    const float usual = usualStep(model_.words.size() + model_.phrases.size() + model_.grams.size(),
                                  model_.outputs());
    const float step = map_.gain * base_.step;
    model_.step = std::ldexp(step, std::ilogb(kFineness * usual / step));
  }

 private:
  /// The level over all the rows. It is rounded at random, so that small changes add up.
  Level mergeLevels(Level old, Level added) {
    if (keepsLevels_) return std::min(old, added);
    const double meanSquare =
        baseShare_ * meanSquareAt(old) + (1 - baseShare_) * meanSquareAt(added);
    Level level = std::min(old, added);
    while (level < kAbsent - 1 && meanSquareAt(static_cast<Level>(level + 1)) >= meanSquare)
      ++level;
    constexpr std::uint32_t kDraws = 1U << 30;
    const double chance = (1 - meanSquare / meanSquareAt(level)) / 0.75;
    return static_cast<Level>(level +
                              (level < kAbsent && random_.below(kDraws) < chance * kDraws ? 1 : 0));
  }

  void addMapped(Eigen::Index output, double weight, double* to) const {
    for (const Entry factor : map_.factors[output])
      to[factor.index] += map_.gain * factor.value * weight;
  }

  void mergeValues() {
    const auto named = std::ssize(model_.featureNames);
    const auto oldNamed = std::ssize(base_.featureNames);
    model_.lexiconNames = base_.lexiconNames;
    model_.classCountSums = base_.classCountSums;
    model_.valueLevels.resize(named);
    for (Eigen::Index i = 0; i < named; ++i) {
      model_.valueLevels[i] =
          mergeLevels(i < oldNamed ? base_.valueLevels[i] : kAbsent, model_.valueLevels[i]);
    }
    model_.valueLevels.insert(model_.valueLevels.end(), base_.valueLevels.begin() + oldNamed,
                              base_.valueLevels.end());

    Eigen::MatrixXd weights =
        Eigen::MatrixXd::Zero(model_.outputs(), std::ssize(model_.valueLevels));
    std::copy_n(model_.valueWeights.data(), model_.outputs() * named, weights.data());
    model_.bias += map_.gain * map_.shift;
    for (Eigen::Index k = 0; k < base_.outputs(); ++k) {
      addMapped(k, base_.bias[k], model_.bias.data());
      for (Eigen::Index from = 0; from < base_.valueWeights.cols(); ++from) {
        const Eigen::Index to = from < oldNamed ? from : from - oldNamed + named;
        addMapped(k, base_.valueWeights(k, from), &weights(0, to));
      }
    }
    model_.valueWeights = std::move(weights);
  }

  std::span<const Entry> mergeRows(std::span<const Entry> old, std::span<const Entry> added) {
    Entry* next = row_.data();
    // Most terms are in no new row.
    if (added.empty() && keepsOutputs_) {
      for (const Entry entry : old) *next++ = {entry.index, map_.gain * entry.value};
      return {row_.data(), next};
    }
    double* const sums = sums_.data();
    for (const Entry entry : old) addMapped(entry.index, entry.value, sums);
    for (const Entry entry : added) sums[entry.index] += entry.value;
    for (std::uint32_t k = 0; k < row_.size(); ++k) {
      *next = {k, static_cast<float>(sums[k])};
      next += static_cast<std::size_t>(std::exchange(sums[k], 0) != 0);
    }
    return {row_.data(), next};
  }

  /// The base's terms keep their numbers. `known` has those of `terms`, or 0, and `places` gets
  /// their new ones.
  template <class Item>
  Steps mergeTerms(const Terms<Item>& old, std::vector<std::uint32_t> known, Terms<Item>& terms,
                   std::vector<std::uint32_t>& places) {
    // Each merged term's number in `terms`, or 0.
    std::vector<std::uint32_t> sources(old.size());
    places.assign(1, 0);
    for (std::uint32_t i = 1; i < terms.size(); ++i) {
      std::uint32_t& place = places.emplace_back(known[i]);
      if (place == 0) place = static_cast<std::uint32_t>(sources.size());
      sources.resize(std::max<std::size_t>(sources.size(), place + 1));
      sources[place] = i;
    }

    Terms<Item> merged;
    Pacer pacer;
    for (std::size_t place = 1; place < sources.size(); ++place) {
      const std::size_t from = place < old.size() ? place : 0;
      const std::size_t source = sources[place];
      const Level level = mergeLevels(from != 0 ? old.levels[from] : kAbsent,
                                      source != 0 ? terms.levels[source] : kAbsent);
      merged.add(from != 0 ? old.names[from] : std::as_const(terms).names[source],
                 std::min(level, kRarestTerm), mergeRows(old.rows[from], terms.rows[source]));
      if (pacer.isDue(40 + sums_.size())) co_yield Step{};
    }
    terms = std::move(merged);
  }

  const Parameters& base_;
  const TermIndex& index_;
  const OutputMap& map_;
  Parameters& model_;
  double baseShare_;
  /// Whether the map is no more than its gain.
  bool keepsOutputs_ = true;
  /// For the terms of word vectors, whose levels come from their language more than from rows.
  bool keepsLevels_ = false;
  Random random_;
  /// Zero between calls of `mergeRows`.
  std::vector<double> sums_;
  std::vector<Entry> row_;
};

}  // namespace

Steps addBase(const Model& base, const OutputMap& map, double oldRows, Parameters& model) {
  Merger merger(base, map, oldRows, model);
  co_yield merger.run();
}

}  // namespace textlogit
