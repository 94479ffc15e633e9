// Made-up rows, a base's offsets and held-out rows each change how many rows a list has. Under the
// sanitizers, these trainings check that random mixes of them stay within their lists.

#include <gtest/gtest.h>

#include <fstream>
#include <iterator>
#include <random>

#include "format/file_format.hpp"
#include "train/trainer.hpp"
#include "vectors/table_file.hpp"

namespace textlogit {
namespace {

WordVectors& english() {
  static WordVectors vectors = [] {
    std::ifstream in(TEXTLOGIT_TESTS_DIR "/../js/prebuilt/vectors/en.table", std::ios::binary);
    const std::vector<std::uint8_t> file(std::istreambuf_iterator<char>(in), {});
    std::vector<TableImage> images(1);
    readTable(file, images.front()).finish();
    return WordVectors(std::move(images));
  }();
  return vectors;
}

constexpr std::array kNames{"music", "not music", "travel", "food",   "tax",   "cars",
                            "sport", "school",    "health", "garden", "books", "rain"};

struct Mix {
  bool isMultiLabel, hasVectors, hasFallback, hasFeatures, hasGroups, isBalanced;
  std::uint32_t labels, rows;
};

/// Each label has words of its own, beside some that all share.
std::string textOf(std::uint32_t label, std::mt19937& random) {
  const auto word = [&](const std::string& stem, unsigned kinds) {
    return stem + static_cast<char>('a' + random() % kinds) + ' ';
  };
  const std::string own = kNames.at(label == 1 ? 0 : label) + std::string(label == 1 ? "less" : "");
  return own + ' ' + word(own, 20) + word("some", 26) + word("more", 26) + word("last", 26);
}

Parameters trainOn(const Mix& mix, Model* base, std::mt19937& random) {
  TrainingSettings settings;
  settings.learning.balancesClasses = mix.isBalanced;
  Trainer trainer(settings, base, mix.hasVectors ? &english() : nullptr);
  for (std::uint32_t row = 0; row < mix.rows; ++row) {
    const std::uint32_t label = row % mix.labels;
    const NamedValue value{0, static_cast<double>(random() % 100)};
    trainer.add({textOf(label, random), std::span(&value, mix.hasFeatures ? 1 : 0)}, {&label, 1}, 1,
                mix.hasGroups ? random() % 30 : 0);
  }

  Naming naming{.labels = {}, .placeOfLabel = {}, .isMultiLabel = mix.isMultiLabel};
  for (std::uint32_t label = 0; label < mix.labels; ++label) {
    naming.labels.push_back(std::string("\"") + kNames.at(label) + '"');
    naming.placeOfLabel.push_back(label);
  }
  if (base != nullptr) naming.featureNames = base->parameters().featureNames;
  if (mix.hasFeatures && naming.featureNames.empty()) naming.featureNames = {"noise"};
  if (mix.hasVectors && mix.hasFallback) naming.fallback = mix.labels - 1;
  trainer.train(naming).finish();
  const std::optional<Folding>& folding = trainer.folding();
  return readModel(folding ? wholeFile(trainer.file(), english(), *folding) : trainer.file());
}

/// The share of new texts whose own label is the likeliest, and reaches the threshold.
double accuracyOf(Model& model, std::uint32_t labels, std::mt19937& random) {
  constexpr std::uint32_t kTexts = 60;
  std::vector<double> probabilities(model.parameters().labels.size());
  double right = 0;
  for (std::uint32_t i = 0; i < kTexts; ++i) {
    const std::uint32_t label = i % labels;
    const bool isBest = model.predict({textOf(label, random)}, probabilities).best == label;
    const double least = model.parameters().isMultiLabel ? model.parameters().threshold : 0;
    right += isBest && probabilities[label] >= least ? 1 : 0;
  }
  return right / kTexts;
}

class MixedOptions : public testing::TestWithParam<unsigned> {};

INSTANTIATE_TEST_SUITE_P(Trainer, MixedOptions, testing::Range(0U, 4U));

TEST_P(MixedOptions, LearnPlainLabelsFromNothingAndFromABase) {
  std::mt19937 random(GetParam());
  const auto coin = [&] { return random() % 2 == 0; };
  for (int trial = 0; trial < 4; ++trial) {
    SCOPED_TRACE(trial);
    Mix mix{.isMultiLabel = (GetParam() & 1) != 0,
            .hasVectors = (GetParam() & 2) != 0,
            .hasFallback = coin(),
            .hasFeatures = coin(),
            .hasGroups = coin(),
            .isBalanced = coin(),
            .labels = coin() ? 2U : 10U,
            .rows = trial == 0 ? 520U : 60U};
    Model base(trainOn(mix, nullptr, random));
    EXPECT_GT(accuracyOf(base, mix.labels, random), 0.8);

    mix.labels += coin() ? 2 : 0;
    mix.hasFeatures = coin();
    mix.rows = coin() ? 36 : 100;
    Model continued(trainOn(mix, &base, random));
    EXPECT_GT(accuracyOf(continued, mix.labels, random), 0.8);
  }
}

}  // namespace
}  // namespace textlogit
