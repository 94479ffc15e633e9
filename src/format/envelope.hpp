#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace textlogit {

/// Puts a model's contents between a header (magic number, format version, length) and a checksum.
std::vector<std::uint8_t> seal(std::span<const std::uint8_t> contents);

/// The contents of a sealed file. Throws NOT_A_MODEL, NEWER_FORMAT or DAMAGED_MODEL.
std::span<const std::uint8_t> unseal(std::span<const std::uint8_t> file);

}  // namespace textlogit
