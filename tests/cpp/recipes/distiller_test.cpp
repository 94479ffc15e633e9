#include "distiller.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <textlogit.hpp>

#include "format/file_format.hpp"

namespace textlogit {
namespace {

/// Random texts, whose label is that of most of their words. Some words have accents or digits,
/// and some are negated.
std::vector<Example> randomExamples(std::size_t count, std::uint32_t seed) {
  const std::array<const char*, 3> labels{"negative", "neutral", "positive"};
  const std::array<const char*, 4> stems{"word", "café", "not thing", "item7"};
  std::mt19937 random(seed);
  std::vector<Example> examples(count);
  for (Example& example : examples) {
    const std::size_t label = random() % 3;
    example.label = labels.at(label);
    for (int i = 0; i < 6; ++i) {
      const std::size_t word = 3 * (random() % 200) + (i < 4 ? label : random() % 3);
      example.text += stems.at(word % 4);
      example.text += {static_cast<char>('a' + word % 26), static_cast<char>('a' + word / 26), ' '};
    }
  }
  return examples;
}

double polarityOf(Classifier& model, const std::string& text) {
  const std::vector<double> probabilities = model.predict(text).probabilities;
  return std::log(probabilities[2] / probabilities[0]);
}

class Distilling : public testing::Test {
 protected:
  Distilling() {
    for (const Example& example : examples_) samples_.push_back({example.text});
  }

  Classifier distilled(std::size_t maxBytes) {
    const std::vector<std::uint8_t> file = distil(readModel(large_.save()), samples_, maxBytes);
    EXPECT_LE(file.size(), maxBytes);
    return load(file);
  }

  /// The root mean square of the difference in polarity, on texts that are no samples.
  double errorOf(Classifier small) {
    double squares = 0;
    for (const Example& example : randomExamples(100, 2)) {
      squares += std::pow(polarityOf(small, example.text) - polarityOf(large_, example.text), 2);
    }
    return std::sqrt(squares / 100);
  }

  std::vector<Example> examples_ = randomExamples(1000, 1);
  Classifier large_ = train(examples_, {.negation = true, .C = 1});
  std::vector<Sample> samples_;
};

TEST_F(Distilling, ChangesNothingWithRoomAndNoTeacher) {
  EXPECT_LT(errorOf(distilled(1'000'000)), 0.05);
}

TEST_F(Distilling, ErrsLessThanPruningWhereMostWordsMustGo) {
  EXPECT_LT(errorOf(distilled(900)), errorOf(load(large_.save(900))));
}

TEST_F(Distilling, ScalesTheLogitsByTheSharpness) {
  Classifier blunt = load(distil(readModel(large_.save()), samples_, 1'000'000, 0.5));
  const std::string text = examples_[0].text;
  EXPECT_NEAR(polarityOf(blunt, text), polarityOf(large_, text) / 2, 0.05);
}

TEST_F(Distilling, MeetsTheTeacherHalfWay) {
  const std::string text = examples_[0].text;
  const double own = polarityOf(large_, text);
  samples_ = {{text, 1000, static_cast<float>(own + 4)}};
  Classifier small = distilled(1'000'000);
  EXPECT_NEAR(polarityOf(small, text), own + 2, 0.05);
}

}  // namespace
}  // namespace textlogit
