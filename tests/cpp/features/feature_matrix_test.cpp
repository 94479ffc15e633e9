#include "features/feature_matrix.hpp"

#include <gtest/gtest.h>

#include "common/finish.hpp"

namespace textlogit {
namespace {

/// The lists of that many rows without named values.
SparseRows noValues(std::size_t rows) { return {{}, std::vector<std::uint32_t>(rows + 1)}; }

/// Every value of the design, when the last of four rows is held out and has `lastLabel`.
std::vector<Entry> valuesWith(const FeatureSettings& settings, std::uint32_t lastLabel,
                              float lastWeight) {
  auto corpus = std::make_unique<Corpus>(settings);
  for (const char* text : {"good film", "bad film", "good plot", "bad plot twist"}) {
    corpus->add(text, {});
  }
  const IndexLists labels{{1, 0, 1, lastLabel}, {0, 1, 2, 3, 4}};
  FeatureMatrix matrix(std::move(corpus), noValues(4), labels, {.labels = 2, .mostNgrams = 1000});
  finish(matrix.layOut());
  const std::vector<float> weights{1, 1, 1, lastWeight};
  finish(matrix.fill(weights));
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

TEST(FeatureMatrix, KeepsTheWordsOfSmallLabelsWhenNgramsMustGo) {
  auto corpus = std::make_unique<Corpus>(FeatureSettings{});
  IndexLists labels;
  const auto wordOf = [](std::uint32_t i) {
    return std::string{'w', static_cast<char>('a' + i / 26), static_cast<char>('a' + i % 26)};
  };
  // Ten labels have two rows and a word each. In the other label's rows, no word comes twice.
  for (std::uint32_t row = 0; row < 220; ++row) {
    corpus->add("common " + wordOf(row < 20 ? row / 2 : row), {});
    labels.add(std::array{std::min(row / 2, 10U)});
  }
  const KeyTable words = corpus->index.words;
  FeatureMatrix matrix(std::move(corpus), noValues(220), labels, {.labels = 11, .mostNgrams = 40});
  finish(matrix.layOut());
  EXPECT_LE(matrix.design().columns, 41);
  for (std::uint32_t i = 0; i < 10; ++i) {
    EXPECT_NE(matrix.columns().ofWords[words.find(keyOf(wordOf(i)))], 0) << i;
  }
}

}  // namespace
}  // namespace textlogit
