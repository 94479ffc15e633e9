#include "train/trainer.hpp"

#include <gtest/gtest.h>

#include "format/file_format.hpp"
#include "model/golden.hpp"

namespace textlogit {
namespace {

std::vector<std::uint8_t> trainOnTickets(const TrainingSettings& settings,
                                         std::vector<Step>* reports = nullptr) {
  const std::vector<std::string> labels{"billing", "bug", "praise"};
  Trainer trainer(settings);
  for (const auto& cells : goldenTable("tickets.tsv")) {
    const auto label = static_cast<std::uint32_t>(
        std::find(labels.begin(), labels.end(), cells[0]) - labels.begin());
    trainer.add({cells[1]}, {&label, 1});
  }
  for (Steps steps = trainer.train({labels, {0, 1, 2}}); steps.next();) {
    if (reports != nullptr) reports->push_back(steps->within(0, 1));
  }
  return trainer.file();
}

// The WebAssembly build must give these scores too.
TEST(Trainer, AgreesWithTheSharedCases) {
  Model model(readModel(trainOnTickets({})));
  const auto cases = goldenTable("trained.tsv");
  ASSERT_FALSE(cases.empty());
  std::array<double, 3> probabilities{};
  for (const auto& cells : cases) {
    model.predict({cells[0]}, probabilities);
    for (std::size_t k = 0; k < 3; ++k) {
      EXPECT_NEAR(probabilities.at(k), std::stod(cells[1 + k]), 1e-4) << cells[0];
    }
  }
}

TEST(Trainer, GivesTheSameBytesTwice) { EXPECT_EQ(trainOnTickets({}), trainOnTickets({})); }

// The solver sees scaled columns, and the model sees text. Their losses can only be equal if every
// scale, bundle and lexicon was folded rightly on the way.
TEST(Trainer, TheModelHasTheLossThatTheSolverReached) {
  TrainingSettings plain;
  plain.learning = {.inverseStrength = 5, .l1Ratio = 0.1, .descent = {}, .naiveBayesAlpha = {}};
  TrainingSettings counted = plain;
  counted.features.negators = englishNegators();
  counted.features.contrastWords = englishContrastWords();
  counted.features.wordNgrams = {1, 3};
  counted.lexicons = {{"money", {"charged", "refund", "credit card", "invoice"}, {1, 2, 1.5, 1}}};
  TrainingSettings folded = counted;
  folded.foldsLexicons = true;
  TrainingSettings classCounts = counted;
  classCounts.features.wordNgrams = classCounts.features.charNgrams = {};
  classCounts.features.classCounts = true;

  for (const TrainingSettings& settings : {plain, counted, folded, classCounts}) {
    std::vector<Step> reports;
    Model model(readModel(trainOnTickets(settings, &reports)));
    std::erase_if(reports, [](const Step& step) { return std::isnan(step.loss); });
    const auto rows = goldenTable("tickets.tsv");
    const auto& labels = model.parameters().labels;
    double loss = 0;
    std::array<double, 3> probabilities{};
    for (const auto& cells : rows) {
      model.predict({cells[1]}, probabilities);
      loss -= std::log(
          probabilities.at(std::find(labels.begin(), labels.end(), cells[0]) - labels.begin()));
    }
    EXPECT_NEAR(loss / static_cast<double>(rows.size()), reports.back().loss, 1e-4);
  }
}

}  // namespace
}  // namespace textlogit
