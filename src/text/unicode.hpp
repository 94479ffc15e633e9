#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace textlogit {

/// Tags after this emoji spell a region, and make it that region's flag.
inline constexpr char32_t kBlackFlag = 0x1F3F4;
inline constexpr char32_t kDotAbove = 0x307;

/// What the Unicode tokenizer does with a character. Normalising keeps those up to `kMark`.
enum class CharKind : std::uint8_t {
  kLetter,          ///< A letter or digit of a script that puts spaces between words.
  kUnspaced,        ///< A letter of Thai, kana or another script that does not.
  kHan,             ///< A word of its own.
  kEmoji,           ///< A pictograph.
  kFlagHalf,        ///< A regional indicator; two make a flag.
  kSymbol,          ///< Punctuation, and whatever has no other kind.
  kSpace,           ///< U+0020, to which all other white space is mapped.
  kMark,            ///< Combines with the character before it.
  kJoiner,          ///< U+200D, which joins emoji.
  kTag,             ///< Spells the region of a flag such as Scotland's.
  kHangulSyllable,  ///< Decomposes by arithmetic.
  kCapital,         ///< Stands for its simple lower case.
  kMapped,          ///< Stands for its `normalForm`.
};

/// The properties of a character that do not follow from its kind.
enum CharProperty : std::uint8_t {
  kWord = 1,            ///< `\w` of Unicode Technical Standard 18.
  kDigit = 2,           ///< General category Nd.
  kAlphanumeric = 4,    ///< General categories L and N.
  kWhiteSpace = 8,      ///< White_Space.
  kCased = 16,          ///< Cased.
  kCaseIgnorable = 32,  ///< Case_Ignorable.
  kAccent = 64,         ///< What `withoutAccents` may drop or replace.
  kSign = 128  ///< No letter, though its `normalForm` holds letters or digits: ™, ℹ, ½.
};

struct CharTraits {
  CharKind kind;
  /// A mark's place in canonical order; 0 for a character that is never reordered.
  std::uint8_t markRank;
  std::uint8_t properties;
  /// Added to the code point, gives its simple lower case.
  std::int32_t toLower;

  [[nodiscard]] bool is(CharProperty property) const { return (properties & property) != 0; }
};

/// A trie: a block of 512 code points has 32 slots, and each slot names a leaf of 16 characters.
namespace unicode_tables {

inline constexpr std::size_t kLeafSize = 16;
inline constexpr std::size_t kSlotsPerBlock = 32;

extern const CharTraits kTraits[];
extern const std::uint8_t kBlockOfCode[];
extern const std::uint8_t kLeaves[];
/// Filled as the program starts.
extern std::uint16_t leafOfSlot[];

inline std::size_t slotOf(char32_t code) {
  const std::size_t leaf = code / kLeafSize;
  return kBlockOfCode[leaf / kSlotsPerBlock] * kSlotsPerBlock + leaf % kSlotsPerBlock;
}

}  // namespace unicode_tables

/// `code` must be at most U+10FFFF.
inline const CharTraits& traitsOf(char32_t code) {
  using namespace unicode_tables;
  return kTraits[kLeaves[leafOfSlot[slotOf(code)] * kLeafSize + code % kLeafSize]];
}

/// What stands for a character of kind `kMapped`: its compatibility decomposition, case folded.
/// Empty for a character that is dropped.
std::string_view normalForm(char32_t code);

/// Writes `text` in lower case, as Python's `str.lower` does, and returns the end of what it wrote.
/// Well-formed text grows by no more than half.
char* toLowerCase(std::string_view text, char* out);

}  // namespace textlogit
