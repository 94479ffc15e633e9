#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "common/lanes.hpp"
#include "features/term_finder.hpp"
#include "vectors/table_image.hpp"

namespace textlogit {

using Vector = std::array<Lane, kAxes / 4>;
using Coordinates = std::array<std::int8_t, kAxes>;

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
  TermFinder& finder() { return finder_; }

  /// The term's vector in `kCoordinateUnit`s, rounded.
  [[nodiscard]] Coordinates coordinatesOf(std::uint32_t term) const;
  void addVector(std::uint32_t term, Vector& sum) const;

 private:
  /// What one table adds to a term's vector, before that is divided by the term's `frequency`.
  struct Share {
    const std::int8_t* coordinates = nullptr;
    float frequency = 0;
    /// The term's share before this one, or 0.
    std::uint32_t next = 0;
  };

  struct Term {
    std::string_view name;
    std::uint8_t rarity = 0;
    /// The sum over its tables.
    float frequency = 0;
    std::uint32_t lastShare = 0;
  };

  std::vector<TableImage> images_;
  TermFinder finder_;
  std::vector<Term> terms_{1};
  std::vector<Share> shares_{1};
};

}  // namespace textlogit
