#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "common/lanes.hpp"
#include "features/term_finder.hpp"
#include "vectors/table_image.hpp"

namespace textlogit {

using Vector = std::array<Lane, kAxes / 4>;

/// One or more tables, as one. Terms are numbered from 1. A term that several tables have gets the
/// mean of their vectors, each counted by how common the term is in that table's language.
class WordVectors {
 public:
  /// Each image must come from `readTable`.
  explicit WordVectors(std::vector<TableImage> images);

  /// One more than the last term's number.
  [[nodiscard]] std::size_t size() const { return terms_.size(); }
  [[nodiscard]] std::string_view nameOf(std::uint32_t term) const { return terms_[term].name; }
  /// In the language where the term is commonest.
  [[nodiscard]] std::uint8_t rarityOf(std::uint32_t term) const { return terms_[term].rarity; }
  [[nodiscard]] const std::int8_t* coordinatesOf(std::uint32_t term) const {
    return terms_[term].coordinates;
  }
  TermFinder& finder() { return finder_; }

  [[nodiscard]] Vector sumOf(std::span<const std::uint32_t> terms) const;

 private:
  std::vector<TableImage> images_;
  TermFinder finder_;
  /// They point into `images_`, where a shared term's first vector has become the mean.
  std::vector<TableTerm> terms_{1};
};

}  // namespace textlogit
