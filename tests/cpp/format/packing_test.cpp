#include "format/packing.hpp"

#include <gtest/gtest.h>

#include <random>

#include "format/file_format.hpp"
#include "format/pruner.hpp"
#include "format/term_order.hpp"

namespace textlogit {
namespace {

std::string wordOf(std::uint32_t i) { return std::string("w").append(std::to_string(i)); }

/// Random weights for the words "w0", "w1" …, for pairs of them, and for n-grams of digits.
Parameters randomModel(std::uint32_t terms, std::uint32_t labels) {
  Parameters model;
  for (std::uint32_t k = 0; k < labels; ++k) model.labels.push_back(std::to_string(k));
  model.bias.setLinSpaced(model.outputs(), -1, 1);
  model.valueWeights.resize(model.outputs(), 0);
  model.step = 1e-5F;
  std::mt19937 random(terms);
  const auto add = [&](auto& kind, const auto& name) {
    std::vector<Entry> row;
    for (std::uint32_t k = 0; k < model.outputs(); ++k) {
      row.push_back({k, static_cast<float>(random() % 2000) / 1000 - 1});
    }
    kind.add(name, static_cast<Level>(random() % 4), row);
  };
  for (std::uint32_t i = 0; i < terms; ++i) {
    add(model.words, wordOf(i));
    add(model.phrases, std::array{i + 1, (i + 1) % terms + 1});
    add(model.grams, std::to_string(10 + i));
  }
  return model;
}

TEST(Packing, AFileGivesTheScoresOfTheWeightsThatWentIn) {
  for (const std::uint32_t labels : {2, 3, 20}) {
    Parameters parameters = randomModel(300, labels);
    Model unsaved(parameters);
    std::vector<std::uint8_t> file;
    pack(parameters, file).finish();
    std::unique_ptr<Model> saved;
    unpack(file, nullptr, saved).finish();
    for (int i = 0; i < 300; ++i) {
      const std::string text = wordOf(i) + " " + wordOf(i + 1) + " x271";
      ASSERT_LT((saved->logits({text}) - unsaved.logits({text})).cwiseAbs().maxCoeff(), 1e-3);
    }
  }
}

constexpr std::uint32_t kTerms = 60'000;
/// A few milliseconds' worth.
constexpr std::size_t kMostTermsInAStep = 10'000;

std::size_t termsIn(const Parameters& model) {
  return model.words.names.size() + model.words.rows.size() + model.phrases.names.size() +
         model.phrases.rows.size() + model.grams.names.size() + model.grams.rows.size();
}

/// The most by which `progress` grows between two pauses.
template <class Progress>
std::size_t longestStride(Steps steps, Progress progress) {
  std::size_t longest = 0;
  for (bool isRunning = true; isRunning;) {
    const std::size_t before = progress();
    isRunning = steps.next();
    longest = std::max(longest, progress() - before);
  }
  return longest;
}

std::size_t pausesOf(Steps steps) {
  std::size_t pauses = 0;
  while (steps.next()) ++pauses;
  return pauses;
}

TEST(Packing, EachStagePausesAfterLittleWork) {
  const Parameters model = randomModel(kTerms, 3);
  const std::size_t pausesOfAPass = 3 * kTerms / kMostTermsInAStep;

  Pruner pruner(model);
  Parameters pruned;
  EXPECT_LE(longestStride(pruner.lightly(model.step, pruned), [&] { return termsIn(pruned) / 2; }),
            2 * kMostTermsInAStep);
  // Keys are made, sorted, and followed; names are numbered and written, and so are rows.
  EXPECT_GE(pausesOf(sortTerms(pruned)), 3 * pausesOfAPass);
  std::vector<std::uint8_t> file;
  EXPECT_GE(pausesOf(writeModel(pruned, file)), 3 * pausesOfAPass);

  Parameters read;
  EXPECT_LE(longestStride(readModel(file, read), [&] { return termsIn(read); }),
            2 * kMostTermsInAStep);
  EXPECT_GT(termsIn(read), 5 * kTerms);
  Model loaded(std::move(read), Model::Unprepared{});
  // Keys are made, grouped and placed, and then their rows are laid out.
  EXPECT_GE(pausesOf(loaded.prepare()), 3 * pausesOfAPass);
}

TEST(Model, RefusesAFeatureThatIsNotFinite) {
  Parameters parameters = randomModel(3, 13);
  parameters.featureNames = {"x"};
  parameters.featureTransforms.resize(1);
  parameters.valueWeights.setOnes(13, 1);
  Model model(parameters);
  std::array<double, 13> probabilities{};
  for (const double value : {std::nan(""), HUGE_VAL}) {
    const std::array<NamedValue, 1> values{{{0, value}}};
    EXPECT_THROW(model.predict({"w1", values}, probabilities), Error);
    EXPECT_THROW(model.explain({"w1", values}, std::nullopt), Error);
  }
}

}  // namespace
}  // namespace textlogit
