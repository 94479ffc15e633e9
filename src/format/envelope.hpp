#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace textlogit {

constexpr std::uint32_t kFormatVersion = 2;

/// Puts a model's contents between a header (magic number, format version, length) and a checksum.
std::vector<std::uint8_t> seal(std::span<const std::uint8_t> contents,
                               std::uint32_t version = kFormatVersion);

struct Unsealed {
  std::uint32_t version = 0;
  std::span<const std::uint8_t> contents;
};

/// Throws NOT_A_MODEL, NEWER_FORMAT or DAMAGED_MODEL.
Unsealed unseal(std::span<const std::uint8_t> file);

}  // namespace textlogit
