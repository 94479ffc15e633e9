#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "text/rewriting.hpp"

namespace textlogit {

/// Writes a cleaned copy of `text` to the start of `buffer`, with `kLookahead` zeros after it, and
/// returns its size. The buffer only ever grows. `origins` is filled unless it is null.
///
/// First come the course's steps: tickers, a leading "RT", links and `#` signs are removed. Then
/// NLTK's: entities are decoded, handles removed, and runs of one character cut to three. The copy
/// is well-formed UTF-8.
std::size_t cleanTweet(std::string_view text, std::string& buffer, Origins* origins = nullptr);

}  // namespace textlogit
