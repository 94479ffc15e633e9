#pragma once

#include <cstddef>

namespace textlogit {

/// Stands for each byte of encoded data. No normalised text holds it.
inline constexpr char kDataByte = 0x7F;

/// No common encoder wraps its lines sooner. This is part of the model format.
inline constexpr std::size_t kShortestData = 60;

/// Overwrites the hashes, keys, hex dumps and lines of Base64 in a normalised text with
/// `kDataByte`. Read as words, they would give a model countless terms that never come again.
void maskEncodedData(char* text, std::size_t size);

}  // namespace textlogit
