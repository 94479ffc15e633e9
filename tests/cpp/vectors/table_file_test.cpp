#include "vectors/table_file.hpp"

#include <gmock/gmock.h>

#include "common/random.hpp"
#include "vectors/properties.hpp"

namespace textlogit {
namespace {

/// Steps of one unit, so that a term without references is its multiples.
constexpr TableSteps kUnitSteps{16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16};

CodedTerm termOf(std::string_view name, std::uint8_t rarity, std::int8_t first) {
  CodedTerm term{.rarity = rarity, .multiples = {first}};
  name.copy(term.name.data(), name.size());
  return term;
}

std::vector<CodedTerm> randomTerms(std::size_t count) {
  Random random(count);
  std::vector<CodedTerm> terms;
  for (std::size_t i = 0; i < count; ++i) {
    const std::string name = (i % 3 == 0 ? "好" : "word") + std::to_string(random.below(1000));
    terms.push_back(termOf(name, random.below(kRarities), 0));
    const int largest = i % 10 == 0 ? 127 : 2;
    for (std::int8_t& multiple : terms.back().multiples) {
      multiple =
          static_cast<std::int8_t>(static_cast<int>(random.below(2 * largest + 1)) - largest);
    }
  }
  return terms;
}

TableImage imageOf(const std::vector<CodedTerm>& terms) {
  const std::vector<std::uint8_t> file = writeTable(kUnitSteps, terms);
  TableImage image;
  readTable(file, image).finish();
  return image;
}

TEST(TableFile, GivesBackEveryTerm) {
  for (const std::size_t count : {0, 1, 300}) {
    const std::vector<CodedTerm> terms = randomTerms(count);
    TableImage expected;
    for (const CodedTerm& term : terms) {
      addTerm(expected, {term.name.data(), term.rarity, term.multiples.data()});
    }
    EXPECT_EQ(imageOf(terms), expected);
  }
}

TEST(TableFile, AddsReferencesByTheirGains) {
  std::vector terms{termOf("a", 0, 40), termOf("b", 0, -16), termOf("c", 0, 3), termOf("d", 0, 0)};
  terms[2].distances = {2, 1};
  terms[2].gains = {4, -2};
  terms[3].distances = {1};
  terms[3].gains = {127};
  std::vector<int> firsts;
  forEachTerm(imageOf(terms), [&](const TableTerm& term) { firsts.push_back(*term.coordinates); });
  EXPECT_THAT(firsts, testing::ElementsAre(40, -16, 40 / 2 + 16 / 4 + 3, 127));
}

TEST(TableFile, RefusesBadNamesAndReferences) {
  CodedTerm dangling = termOf("a", 0, 1);
  dangling.distances = {1};
  dangling.gains = {8};
  for (const CodedTerm& term : {dangling, termOf("", 0, 1), termOf("\xFF", 0, 1)}) {
    EXPECT_THROW(imageOf({term}), Error);
  }
}

TEST(TableFile, SurvivesDamageUnderARightChecksum) {
  std::vector<CodedTerm> terms = randomTerms(12);
  terms.back().distances = {5};
  terms.back().gains = {6};
  const std::vector<std::uint8_t> file = writeTable(kUnitSteps, terms);
  Random random;
  for (int round = 0; round < 100; ++round) {
    std::vector<std::uint8_t> damaged = file;
    damaged[random.below(file.size())] ^= 1 + random.below(255);
    TableImage image;
    EXPECT_THROW(readTable(damaged, image).finish(), Error);
    if (round % 4 == 0) damaged.resize(random.below(file.size()));
    EXPECT_EQ(faultOfTable(damaged), "");
  }
}

TEST(WordVectors, MergesATermByItsFrequencies) {
  const WordVectors vectors(
      {imageOf({termOf("die", 5, 64), termOf("one", 5, 32)}), imageOf({termOf("die\t", 4, -16)})});
  ASSERT_EQ(vectors.size(), 3);
  EXPECT_EQ(vectors.nameOf(1), "die\t");
  EXPECT_EQ(vectors.rarityOf(1), 4);
  EXPECT_EQ(vectors.coordinatesOf(1)[0], 0);
  EXPECT_NEAR(vectors.sumOf(std::array{1U, 2U})[0][0], 0.5, 1e-6);
  EXPECT_NEAR(vectors.sumOf(std::vector(2000, 2U))[0][0], 1000, 1e-3);
}

}  // namespace
}  // namespace textlogit
