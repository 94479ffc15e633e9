#pragma once

#include <cstdint>
#include <string_view>

#include "features/cue_table.hpp"

// The words by which a text is cut into segments. They are no part of the model format.

namespace textlogit::segment_cues {

/// The bits of a cue's value.
enum Role : std::uint32_t {
  /// The text turns before it: "but".
  kTurn = 1 << 0,
  /// It does so only after a comma: "yet".
  kTurnAfterComma = 1 << 1,
  /// Where it opens a sentence, the text turns at the next comma: "although".
  kConcession = 1 << 2,
  /// A phrase that holds a turning word and does not turn: "nothing but".
  kIdiom = 1 << 3,
  /// Makes no segment on its own: "and".
  kConjunction = 1 << 4,

  /// An abbreviation that stands before a name: "Dr."
  kTitle = 1 << 5,
  /// One that ends a sentence if a capital follows: "etc."
  kAbbreviation = 1 << 6,
  /// A word that is an abbreviation before a number: "No."
  kBeforeNumber = 1 << 7,
  /// Makes the number and full stop after it an ordinal: "am 3. Mai".
  kBeforeOrdinal = 1 << 8,
  /// With a capital, it starts a sentence even after a title or an initial: "plan B. It failed".
  kOpener = 1 << 9,

  kFullStop = 1 << 10,
  /// Any other mark that can end a sentence.
  kTerminator = 1 << 11,
  kComma = 1 << 12,
  /// A quotation mark or a bracket that can open, and one that can close.
  kOpening = 1 << 13,
  kClosing = 1 << 14,

  /// The first of one bit a language. It marks a common word of that language; or, beside `kTurn`,
  /// a word that turns in that language and means something else in another.
  kFirstLanguage = 1 << 15,
};
inline constexpr int kLanguages = 6;

/// Made on first use.
const CueTable& table();

/// The length of the ending with which `text` starts, or 0. Japanese and Korean turn after such an
/// ending, which is no token of its own.
std::size_t turningEnding(std::string_view text);

}  // namespace textlogit::segment_cues
