#include "features/term_finder.hpp"

#include <gmock/gmock.h>

#include "features/text_reader.hpp"

namespace textlogit {
namespace {

using testing::UnorderedElementsAre;

std::vector<std::string> termsOf(Word word) {
  const std::vector<std::string> names{"hotel\t", "zimmer\t", "hot\t",    "elzimm\t",
                                       "eau",     "l",        "ホテル\t", "hotels"};
  TermFinder finder;
  for (const std::string& name : names) finder.add(name);
  std::vector<std::string> found;
  for (const std::uint32_t term : finder.termsOf(word)) found.push_back(names[term - 1]);
  return found;
}

TEST(TermFinder, TakesAWholeWordBeforeItsParts) {
  EXPECT_THAT(termsOf({"hotels"}), UnorderedElementsAre("hotels"));
  EXPECT_THAT(termsOf({"hotel"}), UnorderedElementsAre("hotel\t"));
}

TEST(TermFinder, CutsOtherWordsIntoLongPartsAndPassesOverTheRest) {
  EXPECT_THAT(termsOf({"hotelzimmern"}), UnorderedElementsAre("hotel\t", "zimmer\t"));
  EXPECT_THAT(termsOf({"このホテルは"}), UnorderedElementsAre("ホテル\t"));
}

TEST(TermFinder, FindsATermThatIsNoPartOnlyBetweenApostrophes) {
  EXPECT_THAT(termsOf({"l'eau"}), UnorderedElementsAre("l", "eau"));
  EXPECT_THAT(termsOf({"bureau"}), UnorderedElementsAre());
}

TEST(TermFinder, GivesNothingToAWordInAScope) {
  EXPECT_THAT(termsOf({"hotel", Scope::kNegated}), UnorderedElementsAre());
}

TEST(TermFinder, KeysAPairAsTheReaderDoesItsPhrase) {
  TextReader reader({});
  reader.read("Où ça");
  EXPECT_THAT(reader.phraseKeys(), testing::Contains(keyOfTerm("ou ca")));
}

}  // namespace
}  // namespace textlogit
