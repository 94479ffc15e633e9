#include "train/anchors.hpp"

#include <algorithm>

#include "common/random.hpp"

namespace textlogit {
namespace {

constexpr std::size_t kDrawsPerAnchor = 10;
constexpr std::uint32_t kMostWords = 16;
constexpr double kSure = 0.6;

}  // namespace

std::vector<Anchor> drawAnchors(Model& base, std::size_t count) {
  const Parameters& model = base.parameters();
  std::vector<std::string_view> words;
  std::vector<double> frequencySums;
  double total = 0;
  for (std::size_t i = 1; i < model.words.size(); ++i) {
    const Word word = Word::stored(model.words.names[i]);
    if (word.scope != Scope::kPlain) continue;
    words.push_back(word.token);
    frequencySums.push_back(
        total += 1 / (stepAt(1, model.words.levels[i]) * stepAt(1, model.words.levels[i])));
  }

  constexpr std::uint32_t kResolution = 1U << 30;
  Random random;
  std::vector<Anchor> anchors;
  std::vector<double> probabilities(model.labels.size());
  for (std::size_t draws = words.empty() ? 0 : kDrawsPerAnchor * count;
       draws > 0 && anchors.size() < count; --draws) {
    Anchor anchor;
    for (std::uint32_t left = 1 + random.below(kMostWords); left > 0; --left) {
      const double place = total * random.below(kResolution) / kResolution;
      const auto word = std::lower_bound(frequencySums.begin(), frequencySums.end(), place);
      anchor.text.append(words[word - frequencySums.begin()]).push_back(' ');
    }
    base.predict({anchor.text}, probabilities);
    for (std::uint32_t label = 0; label < probabilities.size(); ++label) {
      if (probabilities[label] >= (model.isMultiLabel ? model.threshold : kSure)) {
        anchor.labels.push_back(label);
      }
    }
    if (model.isMultiLabel || !anchor.labels.empty()) anchors.push_back(std::move(anchor));
  }
  return anchors;
}

}  // namespace textlogit
