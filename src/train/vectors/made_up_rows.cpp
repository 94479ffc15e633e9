#include "train/vectors/made_up_rows.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/random.hpp"

namespace textlogit {
namespace {

/// More off-topic rows draw a closer line around the labels and leave fewer subjects out by chance,
/// and take longer to fit.
constexpr std::size_t kFewestOffTopicRows = 60;
constexpr std::size_t kMostOffTopicRows = 2000;
constexpr std::size_t kLongestOffTopicRow = 100;
/// Their weight beside that of the given rows, but at least one label's. More catches more
/// off-topic text, and more that is on topic. From ten rows a label it grows with the rows, which
/// then cover their subjects better.
constexpr double kOffTopicShare = 0.2;
/// The share of its lead that the fallback gives up at one row a label, up to so many logits; and
/// the rows a label at which it gives up none. More keeps more on-topic text from it, and lets more
/// off-topic text pass.
constexpr double kLeadGivenUp = 0.97;
constexpr double kMostLeadGivenUp = 2;
constexpr double kRowsToCoverSubject = 10;
/// Words up to the first rarity have no subject. Those past the second are never drawn.
constexpr std::uint8_t kCommon = 4;
constexpr std::uint8_t kRarestDrawn = 9;

bool isPair(std::string_view name) { return name.find(' ') != std::string_view::npos; }

/// The words that have a subject, each as often as it should be drawn: a little more evenly than
/// in running text, where each rarity is four times as common as the next.
std::vector<std::uint32_t> bagOfSubjects(const WordVectors& vectors) {
  std::vector<std::uint32_t> bag;
  for (std::uint32_t term = 1; term < vectors.size(); ++term) {
    const std::uint8_t rarity = vectors.rarityOf(term);
    if (rarity <= kCommon || rarity > kRarestDrawn || isPair(vectors.nameOf(term))) continue;
    std::size_t copies = 1;
    for (std::uint8_t r = rarity; r < kRarestDrawn; ++r) copies *= 3;
    while (copies-- > 0) bag.push_back(term);
  }
  return bag;
}

}  // namespace

void addOffTopicRows(const RowVectors& rows, std::size_t labels, std::uint32_t fallback,
                     std::vector<MadeUpRow>& added) {
  const WordVectors& vectors = rows.vectors();
  const std::vector<std::uint32_t> bag = bagOfSubjects(vectors);
  const std::size_t given = rows.terms().size();
  const std::size_t count = std::clamp(3 * given, kFewestOffTopicRows, kMostOffTopicRows);
  const double perLabel = shareOf(given, labels - 1);
  const double share = kOffTopicShare * std::clamp(perLabel / kRowsToCoverSubject, 1.0, 4.5);
  const double total = std::max(share * static_cast<double>(given), perLabel + 1);
  const auto weight = static_cast<float>(total / static_cast<double>(count));

  added.push_back({"", fallback, std::max(weight, 1.0F)});
  Random random;
  for (std::size_t i = 1; i < count && !bag.empty(); ++i) {
    const auto terms = rows.terms()[random.below(given)];
    std::string text;
    for (const std::uint32_t term : terms.first(std::min(terms.size(), kLongestOffTopicRow))) {
      if (isPair(vectors.nameOf(term))) break;
      const bool stays = i % 2 == 0 && vectors.rarityOf(term) <= kCommon && random.below(5) > 0;
      text.append(vectors.nameOf(stays ? term : bag[random.below(bag.size())])).push_back(' ');
    }
    added.push_back({std::move(text), fallback, weight});
  }
}

void temperFallback(std::size_t given, std::uint32_t fallback, Header& model) {
  if (model.isMultiLabel) return;
  const double perLabel = std::max(shareOf(given, model.labels.size() - 1), 1.0);
  const double uncovered = std::max(1 - std::log(perLabel) / std::log(kRowsToCoverSubject), 0.0);
  const double lack = uncovered * std::sqrt(uncovered);
  const LabelOutput own(model, fallback);
  // Of two labels, the one output is the lead itself.
  double lead = model.isBinary() ? own.of(model.bias) : HUGE_VAL;
  for (std::uint32_t k = 0; std::cmp_less(k, model.bias.size()); ++k) {
    if (k != own.output) lead = std::min(lead, own.of(model.bias) - model.bias[k]);
  }
  model.bias[own.output] -=
      own.sign * lack * std::clamp(kLeadGivenUp * lead, 0.0, kMostLeadGivenUp);
}

void addTargets(std::span<const MadeUpRow> rows, const Header& model, Targets& targets) {
  if (rows.empty()) return;
  const auto unit = static_cast<float>(targets.totalWeight() / targets.weights.size());
  for (const MadeUpRow& row : rows) {
    if (const LabelOutput one(model, row.label); one.sign > 0) {
      targets.ones.items.push_back(one.output);
    }
    targets.ones.endList();
    targets.weights.push_back(unit * row.weight);
  }
}

}  // namespace textlogit
