#pragma once

#include <string_view>
#include <vector>

#include "text/token_list.hpp"

namespace textlogit {

/// Cuts a text into sentences, and those again where they turn ("but"), in linear time. The spans
/// are in order, and leave out only white space and invisible characters between them.
std::vector<Span> findSegments(std::string_view text);

}  // namespace textlogit
