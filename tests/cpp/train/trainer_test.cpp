#include "train/trainer.hpp"

#include <gtest/gtest.h>

#include "format/file_format.hpp"
#include "model/golden.hpp"

namespace textlogit {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::vector<std::uint8_t> trainOn(const Rows& rows, const TrainingSettings& settings,
                                  std::vector<Step>* reports = nullptr) {
  const std::vector<std::string> labels{"billing", "bug", "praise"};
  Trainer trainer(settings);
  for (const auto& cells : rows) {
    const auto label = static_cast<std::uint32_t>(
        std::find(labels.begin(), labels.end(), cells[0]) - labels.begin());
    trainer.add({cells[1]}, {&label, 1});
  }
  for (Steps steps = trainer.train({labels, {0, 1, 2}}); steps.next();) {
    if (reports != nullptr) reports->push_back(steps->within(0, 1));
  }
  return trainer.file();
}

std::vector<std::uint8_t> trainOnTickets(const TrainingSettings& settings) {
  return trainOn(goldenTable("tickets.tsv"), settings);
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

/// The mean loss that the model has on its rows, and the one that the solver last reported.
std::pair<double, double> lossesWith(const TrainingSettings& settings) {
  Rows rows = goldenTable("tickets.tsv");
  rows.insert(rows.end(), {{"billing", "el año, el ano, el año: 2024 y 1999, no reembolsó 12.50"},
                           {"billing", "crédit card chargéd, not chargéd but réfund 77"},
                           {"bug", "error 404 en la página, el ano"},
                           {"praise", "très bien très bien tres bien x1"}});
  std::vector<Step> reports;
  Model model(readModel(trainOn(rows, settings, &reports)));
  std::erase_if(reports, [](const Step& step) { return std::isnan(step.loss); });
  const auto& labels = model.parameters().labels;
  double loss = 0;
  std::array<double, 3> probabilities{};
  for (const auto& cells : rows) {
    model.predict({cells[1]}, probabilities);
    loss -= std::log(
        probabilities.at(std::find(labels.begin(), labels.end(), cells[0]) - labels.begin()));
  }
  return {loss / static_cast<double>(rows.size()), reports.back().loss};
}

class EitherSolver : public testing::TestWithParam<double> {};

// Without L1, n-grams go to the default solver.
INSTANTIATE_TEST_SUITE_P(Trainer, EitherSolver, testing::Values(0, 0.1));

// The solver sees scaled columns, and the model sees text. Their losses can only be equal if every
// scale, general form, n-gram and lexicon was folded rightly on the way.
TEST_P(EitherSolver, TheModelHasTheLossThatTheSolverReached) {
  TrainingSettings plain;
  plain.learning.inverseStrength = 5;
  plain.learning.l1Ratio = GetParam();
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
    const auto [ofModel, ofSolver] = lossesWith(settings);
    // The default solver sums its loss during its last pass, while the weights still move a little.
    EXPECT_NEAR(ofModel, ofSolver, GetParam() == 0 ? 0.01 * ofSolver : 1e-4);
  }
}

}  // namespace
}  // namespace textlogit
