#pragma once

#include "train/vectors/made_up_rows.hpp"

namespace textlogit {

/// What stands for a space in a name.
inline constexpr std::string_view kSeparators = " _.-/:\\";

/// Adds a row for each label from `first` on that is a string, but for `fallback`. Its text is the
/// name in words: "card arrival" for `card_arrival` or `CardArrival`. `labels` are in JSON.
void addNameRows(std::span<const std::string> labels, std::size_t first,
                 std::optional<std::uint32_t> fallback, std::vector<MadeUpRow>& added);

}  // namespace textlogit
