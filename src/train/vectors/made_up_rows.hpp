#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "learn/targets.hpp"
#include "model/parameters.hpp"
#include "train/vectors/row_vectors.hpp"

namespace textlogit {

/// A row that nobody gave. It is learnt from, but tuning never judges by it.
struct MadeUpRow {
  std::string text;
  std::uint32_t label = 0;
  /// Where a given row has 1, on average.
  float weight = 1;
  /// See denials.hpp.
  bool isDenial = false;
};

/// Adds texts that are like none of the rows so far, to teach the `fallback` label. Each is as long
/// as a row, and has words drawn by their frequency. Every other one keeps that row's common words,
/// so that what it lacks is the row's subject and not its way of speaking.
void addOffTopicRows(const RowVectors& rows, std::size_t labels, std::uint32_t fallback,
                     std::vector<MadeUpRow>& added);

/// A few rows cover little of their subject, so that new text on it looks nearly as strange as text
/// off it. The fewer of the `given` rows each label has, the more of its lead the `fallback` label
/// gives up. It keeps a text that says nothing.
void temperFallback(std::size_t given, std::uint32_t fallback, Header& model);

/// Puts the made-up rows after the given ones, whose balance they leave as it is.
void addTargets(std::span<const MadeUpRow> rows, const Header& model, Targets& targets);

}  // namespace textlogit
