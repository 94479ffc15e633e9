#include "text/accents.hpp"

#include <gtest/gtest.h>

#include <random>

#include "text/normalizer.hpp"
#include "text/properties.hpp"

namespace textlogit {
namespace {

std::string bare(std::string_view word) {
  std::string buffer;
  return std::string(withoutAccents(normalized(word), buffer));
}

TEST(Accents, AWordBecomesWhatIsTypedWithoutThem) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"Año", "ano"},           {"cœur", "coeur"},  {"créée", "cree"},
      {"Łódź", "lodz"},         {"ışığı", "isigi"}, {"được", "duoc"},
      {"smørbrød", "smorbrod"}, {"καλά", "καλα"},   {"ещё", "еще"},
      {"за́мок", "замок"},       {"مُمْتَاز", "ممتاز"}, {"أحبّ", "احب"},
      {"جميـــلة", "جميله"},    {"שָׁלוֹם", "שלום"},   {"ज़रूर", "जरूर"}};
  for (const auto& [word, typed] : cases) EXPECT_EQ(bare(word), normalized(typed)) << word;
}

TEST(Accents, MarksThatSpellASoundAreNone) {
  for (const char* word : {"हिंदी", "তুমি", "நன்றி", "ไม่ดี", "ສະບາຍດີ", "ကောင်း", "がっかり", "パン",
                           "좋아요", "мой", "їжа", "ދިވެހި", "≠"}) {
    EXPECT_EQ(bare(word), normalized(word)) << word;
  }
}

TEST(Accents, TheTokenizerListsEachTokenThatHasAnyAndOnePassRemovesAll) {
  const Words pieces{"a", "e", "é",      "æ", "ı", "и", "е",     "\u0306", "\u0308", "\u0301",
                     "ـ", "ب", "\u064E", "1", " ", " ", "@b.co", "=",      "好",     "ก"};
  std::mt19937 random(6);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (int i = 0; i < 10; ++i) text += pieces[random() % pieces.size()];
    const TokenList list = analyzed(text);
    for (const std::uint32_t i : list.accented) ASSERT_LT(i, list.size()) << text;
    for (std::uint32_t i = 0; i < list.size(); ++i) {
      std::string first;
      std::string second;
      const std::string_view once = withoutAccents(list[i], first);
      ASSERT_FALSE(once.empty()) << text;
      ASSERT_EQ(withoutAccents(once, second), once) << text;
      ASSERT_TRUE(once == list[i] || std::ranges::count(list.accented, i) == 1) << text;
    }
  }
}

}  // namespace
}  // namespace textlogit
