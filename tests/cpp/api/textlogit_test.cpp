#include <gmock/gmock.h>

#include <cmath>
#include <textlogit.hpp>

#include "api/labels.hpp"
#include "model/golden.hpp"

namespace textlogit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Ngrams = TrainOptions::Ngrams;

std::vector<Example> tickets() {
  std::vector<Example> rows;
  for (const auto& cells : goldenTable("tickets.tsv")) rows.push_back({cells[1], cells[0]});
  return rows;
}

/// The code and the message of what `action` throws.
template <class Action>
std::string failureOf(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return std::string(error.code) + ": " + error.what();
  }
  return "no failure";
}

TEST(Library, GivesTheScoresOfJavaScript) {
  Classifier model = load(train(tickets()).save());
  EXPECT_THAT(model.labels(), ElementsAre("billing", "bug", "praise"));
  const auto cases = goldenTable("trained.tsv");
  ASSERT_FALSE(cases.empty());
  for (const auto& cells : cases) {
    const Classification result = model.predict(cells[0]);
    for (std::size_t k = 0; k < 3; ++k) {
      EXPECT_NEAR(result.probabilities[k], std::stod(cells[1 + k]), 1e-4) << cells[0];
    }
  }
}

TEST(Library, ChoosesSeveralLabels) {
  const std::vector<MultiLabelExample> rows{{"soup", {"food"}},
                                            {"drum", {"music", "music"}},
                                            {"soup drum", {"music", "food"}},
                                            {"nothing", {}}};
  Classifier model = train(rows, {.C = 100});
  EXPECT_THAT(model.predict("drum soup").labels, testing::UnorderedElementsAre("food", "music"));
  EXPECT_THAT(model.predict("drum").labels, ElementsAre("music"));
  EXPECT_THAT(model.predict("nothing").labels, ElementsAre());
}

TEST(Library, LearnsFromFeatures) {
  const std::vector<Example> rows{{"", "low", {{"stars", 1}}}, {"", "high", {{"stars", 5}}}};
  Classifier model = train(rows);
  EXPECT_EQ(model.predict("", {{"unknown", 9}, {"stars", 5}}).label, "high");
  EXPECT_EQ(model.predict("", {{"stars", 1}}).label, "low");
  EXPECT_THAT(failureOf([&] {
                model.predict("", {{"stars", NAN}});
              }),
              HasSubstr("BAD_INPUT: Expected the feature \"stars\""));
}

TEST(Library, ContinuesFromABase) {
  const Classifier base = train(tickets());
  const std::vector<Example> rows{{"where is my parcel", "arrival"}, {"the app is slow", "bug"}};
  Classifier model = train(rows, {.base = &base});
  EXPECT_THAT(model.labels(), ElementsAre("billing", "bug", "praise", "arrival"));
  EXPECT_EQ(model.predict("where is my parcel").label, "arrival");
}

TEST(Library, PrunesToASize) {
  const Classifier model = train(tickets());
  EXPECT_LE(model.save(1000).size(), 1000U);
  try {
    FAIL() << model.save(1).size();
  } catch (const Error& error) {
    EXPECT_STREQ(error.code, "SIZE_TOO_SMALL");
    const std::size_t smallest = error.details.smallestBytes.value_or(0);
    EXPECT_EQ(model.save(smallest).size(), smallest);
  }
}

TEST(Library, RefusesBadOptions) {
  const std::vector<Example> rows = tickets();
  const auto refusal = [&](const TrainOptions& options) {
    return failureOf([&] { train(rows, options); });
  };
  EXPECT_EQ(refusal({.l1Ratio = 1.5}),
            "BAD_OPTION: Expected the option l1Ratio to be a number from 0 to 1, but got 1.5.");
  EXPECT_THAT(refusal({.tokenizer = "words"}), HasSubstr("\"unicode\" or \"tweet\""));
  EXPECT_THAT(refusal({.wordNgrams = Ngrams{2, 1}}), HasSubstr("got [2, 1]"));
  EXPECT_THAT(refusal({.wordNgrams = false, .charNgrams = false}), HasSubstr("nothing to learn"));
  EXPECT_THAT(refusal({.C = 1, .naiveBayes = true}), HasSubstr("cannot be used with C"));
  EXPECT_THAT(refusal({.gradientDescent = true}), HasSubstr("learningRate"));
  EXPECT_THAT(refusal({.lexicons = {{{"nice", {"good", "fine"}, {1}}}}}),
              HasSubstr("one for each word"));
}

TEST(Library, RefusesBadRows) {
  const auto refusal = [](const std::vector<Example>& rows) {
    return failureOf([&] { train(rows); });
  };
  EXPECT_THAT(refusal({}), HasSubstr("NO_EXAMPLES"));
  EXPECT_THAT(refusal({{"a", "x"}, {"b", "y", {}, 0}}), HasSubstr("only one: \"x\""));
  EXPECT_THAT(refusal({{"a", "x"}, {"b", "y", {}, -1}}), HasSubstr("BAD_EXAMPLE: Row 1 "));
  // NOLINTNEXTLINE(bugprone-string-constructor)
  EXPECT_THAT(refusal({{std::string(10'000'001, 'a'), "x"}}), HasSubstr("10,000,000 characters"));
  EXPECT_THAT(failureOf([] { load({}); }), HasSubstr("NOT_A_MODEL"));
}

TEST(Labels, AreStoredAsJsonStringifyWritesThem) {
  const std::string label = "a \"b\" \\ \n\t\x01\x1f é 💥";
  const std::string json = R"("a \"b\" \\ \n\t\u0001\u001f é 💥")";
  EXPECT_EQ(encodeLabel(label), json);
  EXPECT_EQ(decodeLabel(json), label);
  EXPECT_EQ(decodeLabel("1.5"), "1.5");
  for (const char* damaged : {R"(")", R"("a\")", R"("\u12")", R"("\x")"}) {
    EXPECT_THAT(failureOf([&] { decodeLabel(damaged); }), HasSubstr("DAMAGED_MODEL")) << damaged;
  }
}

}  // namespace
}  // namespace textlogit
