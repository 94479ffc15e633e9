#pragma once

#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "common/error.hpp"
#include "vectors/table_file.hpp"
#include "vectors/word_vectors.hpp"

namespace textlogit {

/// Gives any bytes a right checksum, and reads them as a table. They must be refused, or make word
/// vectors that work. Returns what is wrong, if anything.
inline std::string faultOfTable(std::span<const std::uint8_t> bytes) {
  std::vector<std::uint8_t> file(bytes.begin(), bytes.end());
  if (file.size() >= 4) stampChecksum(file);
  TableImage image;
  try {
    readTable(file, image).finish();
  } catch (const Error& error) {
    return std::string(error.code) == "DAMAGED_VECTORS" ? "" : error.what();
  }
  WordVectors vectors({image, image});
  std::vector<std::uint32_t> all;
  for (std::uint32_t term = 1; term < vectors.size(); ++term) {
    const std::string longer = "un" + std::string(vectors.nameOf(term)) + "'s";
    for (const std::uint32_t part : vectors.finder().termsOf({longer})) {
      if (part == 0 || part >= vectors.size()) return "a part is no term";
    }
    all.push_back(term);
  }
  for (const float sum : std::bit_cast<std::array<float, kAxes>>(vectors.sumOf(all))) {
    if (!std::isfinite(sum)) return "a coordinate is not finite";
  }
  return "";
}

}  // namespace textlogit
