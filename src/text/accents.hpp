#pragma once

#include <string>
#include <string_view>
#include <vector>

// An accent is whatever people leave out when they type in haste: the diacritics of Latin and
// Greek, the strokes of ø and ł, Cyrillic stress marks and the dots of ё, the vowel points of
// Hebrew, Arabic and Syriac, the hamza on a carrier, the tatweel, and the nukta of Devanagari.
// Marks that spell a sound of their own are not: those of й and ї, the vowels and tones of Indic
// and South-East Asian scripts, and the voicing of kana.

namespace textlogit {

/// A token of the Unicode tokenizer, as that would give it had it been typed without accents. The
/// result is `token` itself if it has none. Otherwise it lies at the start of `buffer`, with
/// `TokenList::kPadding` bytes after it. It is never empty unless `token` is.
std::string_view withoutAccents(std::string_view token, std::string& buffer);

/// The ways in which an entry of a word list may turn up in a text: as it is, as its capitals read
/// (which differs for the Turkish ı alone), and without accents.
std::vector<std::string> spellingsOf(std::string_view entry);

}  // namespace textlogit
