#pragma once

#include <memory>

#include "common/steps.hpp"
#include "features/feature_matrix.hpp"
#include "format/rounder.hpp"
#include "learn/solver.hpp"
#include "model/parameters.hpp"
#include "train/vectors/projection.hpp"
#include "train/vectors/row_vectors.hpp"

// *Folding* gives each term of the word vectors a row of a model: its vector times the weights of
// the axes. For all terms, that takes longer than a small training. So training ends with a
// *draft*, a model file without those rows, and with the `Folding` from which each of them follows.

namespace textlogit {

struct Folding {
  /// Outputs × `kAxes`.
  Eigen::MatrixXd weights;
  /// The `Level` of each term.
  std::vector<std::uint8_t> levels;
  /// The model's `vectorStep`.
  float step = 0;
};

/// The weights are multiplied by `sharpness`. The step, no finer than the model's, is such that the
/// rows take some 200 KB with a few labels, and 700 KB with many; half that for a table other than
/// English.
Folding planFolding(const RowVectors& rows, const FeatureMatrix& matrix, const Solver& solver,
                    double sharpness, const Header& model);

/// Makes a term's row, for a draft and for its whole file alike.
class TermFolder {
 public:
  /// `vectors` must outlive this.
  TermFolder(const WordVectors& vectors, const Folding& folding);

  [[nodiscard]] Level levelOf(std::uint32_t term) const {
    return static_cast<Level>(levels_[term]);
  }
  /// Empty if it is not worth its name. Valid until the next call.
  std::span<const Entry> rowOf(std::uint32_t term);

 private:
  const WordVectors& vectors_;
  std::vector<std::uint8_t> levels_;
  Projection projection_;
  Rounder rounder_;
};

/// Folds each term when it is first asked for. With these, a draft answers as its whole file does.
class FoldedTerms final : public VectorTerms {
 public:
  FoldedTerms(std::shared_ptr<WordVectors> vectors, const Folding& folding);

  TermFinder& finder() override { return vectors_->finder(); }
  std::span<const Entry> rowOf(std::uint32_t term) override;

 private:
  std::shared_ptr<WordVectors> vectors_;
  TermFolder folder_;
  SparseRows rows_;
  /// Each term's place in `rows_`, once it has one.
  std::vector<std::uint32_t> places_;
};

/// Gives `model` the rows of all terms. It then needs no table.
Steps foldAll(const WordVectors& vectors, const Folding& folding, Parameters& model);

/// The same for a draft's file.
std::vector<std::uint8_t> wholeFile(std::span<const std::uint8_t> draft, const WordVectors& vectors,
                                    const Folding& folding);

}  // namespace textlogit
