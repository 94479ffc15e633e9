#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "text/edition.hpp"
#include "text/rewriting.hpp"

namespace textlogit {

/// Writes the normal form of `text` to the start of `buffer`, with `kLookahead` zeros after it, and
/// returns its size. The buffer only ever grows. `origins` is filled unless it is null.
///
/// The normal form is well-formed UTF-8: decomposed as by NFKD (Unicode Standard Annex 15), case
/// folded, with straight quotes, without invisible characters and skin tones, and with HTML
/// entities and line breaks undone. White space is any byte up to 0x20. From edition 2, signs
/// such as ™ stay as they are, and İ is a plain i.
std::size_t normalize(std::string_view text, std::string& buffer, Origins* origins = nullptr,
                      Edition edition = kLatestEdition);

/// The normal form, for a word or two.
std::string normalized(std::string_view text, Edition edition = kLatestEdition);

}  // namespace textlogit
