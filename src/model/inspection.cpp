#include "model/inspection.hpp"

#include <algorithm>
#include <numeric>

#include "common/cold.hpp"
#include "common/ordering.hpp"

namespace textlogit {
namespace {

/// The length of the text in which words and phrases are weighed.
constexpr double kTypicalWords = 12;
constexpr double kTypicalSquaredNorm = 14;

struct Candidate {
  /// A word or a value if `phrase` is empty.
  std::span<const std::uint32_t> phrase;
  Word word;
  double weight = 0;
  /// The weight, times the fourth root of how common the feature is.
  double merit = 0;
};

/// For each word, the one to show for it: itself, or the spelling with accents that most of its
/// occurrences had.
std::vector<std::uint32_t> usualSpellings(const Model& model) {
  const Terms<char>& words = model.parameters().words;
  GeneralForms forms(model.parameters().settings);
  std::vector<std::uint32_t> usual(words.size());
  std::iota(usual.begin(), usual.end(), 0);
  for (std::uint32_t i = 1; i < words.size(); ++i) {
    const Word bare = forms.of(Word::stored(words.names[i])).bare;
    const std::uint32_t number = bare.token.empty() ? 0 : model.index().words.find(bare.key());
    if (number != 0 && words.levels[i] <= words.levels[number]) usual[number] = i;
  }
  return usual;
}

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

TEXTLOGIT_COLD std::vector<TopFeature> topFeatures(Model& model, std::uint32_t label,
                                                   std::size_t count) {
  const Parameters& parameters = model.parameters();
  const LabelOutput output(parameters, label);
  const double wordFactor = model.reader().norm().wordFactor(kTypicalWords * kTypicalSquaredNorm);
  const double phraseFactor = model.reader().norm().phraseFactor(kTypicalWords);
  std::vector<Candidate> candidates;
  const auto consider = [&](Candidate candidate, double factor, Level level) {
    if (candidate.weight <= 0) return;
    candidate.merit = candidate.weight * std::sqrt(factor / stepAt(1, level));
    candidate.weight *= factor;
    candidates.push_back(candidate);
  };

  const std::vector<std::uint32_t> usual = usualSpellings(model);
  for (std::uint32_t i = 1; i < parameters.words.size(); ++i) {
    if (usual[i] != i) continue;
    const Word word = Word::stored(parameters.words.names[i]);
    consider({{}, word, model.scorer().weigh(word, word.key(), output).first}, wordFactor,
             parameters.words.levels[i]);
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
    std::vector<std::uint32_t> phrase;
    for (const std::uint32_t word : candidate.phrase) phrase.push_back(usual[word]);
    std::string text =
        phrase.empty() ? readable(candidate.word) : readablePhrase(parameters, phrase);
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
