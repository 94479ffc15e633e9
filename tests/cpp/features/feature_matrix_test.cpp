#include "features/feature_matrix.hpp"

#include <gtest/gtest.h>

#include "common/finish.hpp"

namespace textlogit {
namespace {

/// Every value of the design, when the last of four rows is held out and has `lastLabel`.
std::vector<Entry> valuesWith(const FeatureSettings& settings, std::uint32_t lastLabel,
                              float lastWeight) {
  Corpus corpus(settings);
  for (const char* text : {"good film", "bad film", "good plot", "bad plot twist"}) {
    corpus.add(text, {});
  }
  FeatureMatrix matrix(corpus, {.labels = 2, .mostNgrams = 1000});
  finish(matrix.layOut());
  const IndexLists labels{{1, 0, 1, lastLabel}, {0, 1, 2, 3, 4}};
  const std::vector<float> weights{1, 1, 1, lastWeight};
  finish(matrix.fill(labels, weights));
  std::vector<Entry> values;
  for (std::size_t row = 0; row < 4; ++row) {
    matrix.design().forEach(row, [&](std::uint32_t column, float value) {
      values.push_back({column, value});
    });
  }
  return values;
}

TEST(FeatureMatrix, AHeldOutLabelHasNoSayInAnyValue) {
  FeatureSettings classCounts;
  classCounts.wordNgrams = classCounts.charNgrams = {};
  classCounts.classCounts = true;
  for (const FeatureSettings& settings : {FeatureSettings{}, classCounts}) {
    EXPECT_EQ(valuesWith(settings, 0, 0), valuesWith(settings, 1, 0));
    EXPECT_NE(valuesWith(settings, 0, 1), valuesWith(settings, 1, 1));
  }
}

TEST(FeatureMatrix, LeavesOutTheRarestNgramsToFit) {
  Corpus corpus({});
  for (int i = 0; i < 200; ++i) corpus.add("common word" + std::to_string(i), {});
  FeatureMatrix matrix(corpus, {.labels = 2, .mostNgrams = 40});
  finish(matrix.layOut());
  EXPECT_LE(matrix.design().columns, 41);
  EXPECT_NE(matrix.columns().ofWords[corpus.index.words.find(keyOf("common"))], 0);
}

}  // namespace
}  // namespace textlogit
