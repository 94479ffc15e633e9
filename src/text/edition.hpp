#pragma once

#include <cstdint>

namespace textlogit {

/// Numbers the rules by which text is read. docs/text.md lists what each edition changed.
using Edition = std::uint32_t;
inline constexpr Edition kLatestEdition = 2;

}  // namespace textlogit
