#include "text/utf8.hpp"

#include <gtest/gtest.h>

#include "text/properties.hpp"

namespace textlogit {
namespace {

TEST(Utf8, EncodesAsTheCompilerDoes) {
  std::string text;
  for (const char32_t code : std::u32string_view(U"a\u07FF\u0800\uFFFF\U00010000\U0010FFFF")) {
    appendUtf8(text, code);
  }
  EXPECT_EQ(text, "a\u07FF\u0800\uFFFF\U00010000\U0010FFFF");
}

TEST(Utf8, EveryScalarValueSurvivesARoundTrip) {
  for (char32_t code = 0; code <= kLastCodePoint; ++code) {
    if (isSurrogate(code)) continue;
    std::string text;
    appendUtf8(text, code);
    std::size_t at = 0;
    if (decodeUtf8(text, at) != code || at != text.size()) FAIL() << static_cast<int>(code);
  }
}

TEST(Utf8, EachMalformedByteIsOneReplacementCharacter) {
  // A stray continuation, three overlong forms, a surrogate, two values too large, two cut short.
  for (const std::string_view bytes :
       {"\x80", "\xC0\xAF", "\xE0\x80\xAF", "\xF0\x80\x80\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80",
        "\xF9\x80\x80\x80", "\xE2\x82", "\xF0\x9F\x98"}) {
    std::string expected;
    for (std::size_t i = 0; i < bytes.size(); ++i) expected += "\uFFFD";
    EXPECT_EQ(repaired(bytes), expected);
  }
}

}  // namespace
}  // namespace textlogit
