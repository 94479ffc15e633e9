#include <gtest/gtest.h>

#include "text/properties.hpp"

namespace textlogit {
namespace {

constexpr std::string_view kLine = "/9j/4AAQSkZJRgABAQEASABIAAD/2wBDAAgGBgcGBQgHBwcJCQgKDBQNDAsL";

TEST(EncodedData, IsOneTokenWhereverItStands) {
  for (std::size_t before = 0; before < 100; ++before) {
    const std::string text = std::string(before, ' ') + std::string(kLine) + ", see";
    const TokenList list = analyzed(text);
    ASSERT_EQ(wordsOf(list), (Words{"<data>", ",", "see"})) << before;
    ASSERT_EQ(list.sources[0], spanOf(before, before + kLine.size()));
  }
}

TEST(EncodedData, LeavesLinksPathsAndLongWordsAsTheyWere) {
  for (const std::string& text :
       {"https://example.com" + std::string(kLine) + "?a=b end", "http:/" + std::string(kLine),
        std::string("api/v1/users/550e8400-e29b-41d4-a716-446655440000/orders/items/new"),
        std::string("Rindfleischetikettierungsueberwachungsaufgabenuebertragungsgesetz")}) {
    EXPECT_EQ(wordsOf(analyzed(text)), wordsOf(analyzed(text, {.stopWords = {}, .edition = 1})));
  }
}

}  // namespace
}  // namespace textlogit
