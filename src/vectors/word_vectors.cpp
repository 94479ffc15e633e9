#include "vectors/word_vectors.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace textlogit {
namespace {

std::size_t countTerms(std::span<const TableImage> images) {
  std::size_t count = 0;
  for (const TableImage& image : images) forEachTerm(image, [&](const TableTerm&) { ++count; });
  return count;
}

}  // namespace

WordVectors::WordVectors(std::vector<TableImage> images) : images_(std::move(images)) {
  const std::size_t most = countTerms(images_);
  finder_ = TermFinder(most);
  terms_.reserve(most + 1);
  shares_.reserve(most + 1);
  for (const TableImage& image : images_) {
    forEachTerm(image, [&](const TableTerm& added) {
      const std::uint32_t number = finder_.add(added.name);
      if (number == terms_.size()) terms_.push_back({added.name, added.rarity});
      Term& term = terms_[number];
      // The name says whether the term is a part, which it is if any table says so.
      if (added.name.size() > term.name.size()) term.name = added.name;
      term.rarity = std::min(term.rarity, added.rarity);
      term.frequency += frequencyAt(added.rarity);
      shares_.push_back({added.coordinates, frequencyAt(added.rarity),
                         std::exchange(term.lastShare, shares_.size())});
    });
  }
}

Coordinates WordVectors::coordinatesOf(std::uint32_t term) const {
  Coordinates coordinates;
  if (const Share& share = shares_[terms_[term].lastShare]; share.next == 0) {
    std::memcpy(coordinates.data(), share.coordinates, kAxes);
    return coordinates;
  }
  Vector mean{};
  addVector(term, mean);
  for (std::size_t k = 0; k < kAxes; ++k) {
    coordinates[k] = static_cast<std::int8_t>(std::nearbyint(floatsOf(mean)[k] / kCoordinateUnit));
  }
  return coordinates;
}

void WordVectors::addVector(std::uint32_t term, Vector& sum) const {
  using Bytes = std::int8_t __attribute__((vector_size(4)));
  using Integers = std::int32_t __attribute__((vector_size(16)));
  for (std::uint32_t i = terms_[term].lastShare; i != 0; i = shares_[i].next) {
    const float factor = kCoordinateUnit * shares_[i].frequency / terms_[term].frequency;
    const std::int8_t* next = shares_[i].coordinates;
    for (Lane& lane : sum) {
      Bytes bytes;
      std::memcpy(&bytes, std::exchange(next, next + sizeof bytes), sizeof bytes);
      lane += factor * __builtin_convertvector(__builtin_convertvector(bytes, Integers), Lane);
    }
  }
}

}  // namespace textlogit
