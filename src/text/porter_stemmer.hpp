#pragma once

#include <cstddef>
#include <span>

namespace textlogit {

/// Stems a lower-case UTF-8 word in place and returns its new size, which is never larger, and
/// never 0 for a word that was not empty. Eight bytes from the start of `word` must be readable, as
/// they are in a `TokenList`.
///
/// Porter, "An algorithm for suffix stripping" (1980), with the changes of NLTK's default mode.
std::size_t porterStem(std::span<char> word);

}  // namespace textlogit
