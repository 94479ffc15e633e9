#pragma once

#include "features/corpus.hpp"
#include "train/vectors/made_up_rows.hpp"

namespace textlogit {

/// Adds a row for each label from `first` on that is a string, but for `fallback`. Its text is the
/// name in words: "card arrival" for `card_arrival` or `CardArrival`. `labels` are in JSON.
void addNameRows(std::span<const std::string> labels, std::size_t first,
                 std::optional<std::uint32_t> fallback, std::vector<MadeUpRow>& added);

/// A *denial* is a name such as "not spam" beside "spam". As a text it has the other name's subject
/// and a negative tone, and neither is true of its label. So each row that says just that becomes
/// an empty text. The last rows are `madeUp`. Returns a denial's label, which is then a fallback.
std::optional<std::uint32_t> emptyDenials(std::span<const MadeUpRow> madeUp, Corpus& corpus,
                                          RowVectors& vectors);

}  // namespace textlogit
