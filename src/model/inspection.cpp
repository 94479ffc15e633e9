#include "model/inspection.hpp"

#include <algorithm>

#include "common/ordering.hpp"

namespace textlogit {
namespace {

/// The length of the text in which words and phrases are weighed.
constexpr double kTypicalWords = 12;
constexpr double kTypicalWordSize = 14;

struct Candidate {
  /// A word or a value if `phrase` is empty.
  std::span<const std::uint32_t> phrase;
  Word word;
  double weight = 0;
  /// The weight, times the fourth root of how common the feature is.
  double merit = 0;
};

}  // namespace

std::string readablePhrase(const Parameters& model, std::span<const std::uint32_t> phrase) {
  std::string text;
  for (const std::uint32_t word : phrase) {
    const char* edge = text.empty() ? "<s>" : "</s>";
    if (!text.empty()) text += ' ';
    text += word == 0 ? edge : readable(Word::stored(model.words.names[word]));
  }
  return text;
}

std::vector<TopFeature> topFeatures(Model& model, std::uint32_t label, std::size_t count) {
  const Parameters& parameters = model.parameters();
  const LabelOutput output(parameters, label);
  const double wordFactor = model.reader().wordFactor(kTypicalWords * kTypicalWordSize);
  const double phraseFactor = model.reader().phraseFactor(kTypicalWords);
  std::vector<Candidate> candidates;
  const auto consider = [&](Candidate candidate, double factor, Level level) {
    if (candidate.weight <= 0) return;
    candidate.merit = candidate.weight * std::sqrt(factor / stepAt(1, level));
    candidate.weight *= factor;
    candidates.push_back(candidate);
  };

  for (std::uint32_t i = 1; i < parameters.words.size(); ++i) {
    const Word word = Word::stored(parameters.words.names[i]);
    consider({{}, word, model.scorer().weigh(word, model.index().words[i], output).first},
             wordFactor, parameters.words.levels[i]);
  }
  for (std::uint32_t i = 1; i < parameters.phrases.size(); ++i) {
    const auto phrase = parameters.phrases.names[i];
    if (phrase.front() == 0 || phrase.back() == 0) continue;
    consider({phrase, {}, output.of(parameters.phrases.rows[i])}, phraseFactor,
             parameters.phrases.levels[i]);
  }
  for (std::uint32_t i = 1; i < parameters.tallies.size(); ++i) {
    const double weight = output.of(parameters.effectOf(parameters.tallies.rows[i]));
    consider({parameters.tallies.names[i], {}, weight}, 1, parameters.tallies.levels[i]);
  }
  for (Eigen::Index i = 0; i < std::ssize(parameters.featureNames); ++i) {
    const double typicalSize = 1 / stepAt(1, parameters.valueLevels[i]);
    consider(
        {{}, {parameters.featureNames[i]}, typicalSize * output.of(parameters.valueWeights.col(i))},
        1, 0);
  }

  std::vector<TopFeature> chosen;
  KeyTable seen;
  for (const std::uint32_t i :
       orderBy(candidates.size(), [&](std::size_t k) { return sortKey(-candidates[k].merit); })) {
    if (chosen.size() == count) break;
    const Candidate& candidate = candidates[i];
    std::string text = candidate.phrase.empty() ? readable(candidate.word)
                                                : readablePhrase(parameters, candidate.phrase);
    // A word can come twice: by itself, and from a lexicon.
    const std::uint32_t number = seen.insert(keyOf(text));
    if (number > chosen.size()) chosen.push_back({std::move(text)});
    chosen[number - 1].weight += candidate.weight;
  }

  std::vector<TopFeature> sorted;
  for (const std::uint32_t i :
       orderBy(chosen.size(), [&](std::size_t k) { return sortKey(-chosen[k].weight); })) {
    sorted.push_back(std::move(chosen[i]));
  }
  return sorted;
}

}  // namespace textlogit
