#include "distiller.hpp"

#include <Eigen/IterativeLinearSolvers>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "format/pruner.hpp"
#include "format/term_order.hpp"
#include "term_columns.hpp"

namespace textlogit {
namespace {

/// The teacher's say in a text's polarity. More tips more plain facts.
constexpr float kTeacherShare = 0.5;
/// The penalty on moving a weight. Less follows the teacher on the evidence of fewer texts.
constexpr float kRidge = 0.07F;
/// What an error in neutrality costs, beside 1 in polarity. More keeps more terms of plain facts.
constexpr float kNeutralityCost = 0.4F;
/// More gives finer weights to fewer terms.
constexpr double kBytesPerTerm = 4.2;
/// Added to each word's sum of squares: about two occurrences. More keeps more of the lexicons'
/// rare words, and fewer phrases.
constexpr float kUnseenWord = 0.015F;
/// What a term's count is lowered by, since one that came once may not come again.
constexpr float kDiscount = 0.6F;
/// Each round has this many times the terms that fit. More rounds only take longer.
constexpr std::array kRounds{5.0, 3.0, 1.8, 1.1, 1.0};
constexpr int kIterations = 15;

/// A row for each term or text. Its columns are polarity and neutrality: all that three logits say.
using Tones = Eigen::Matrix<float, Eigen::Dynamic, 2>;

/// Orthonormal, with a row for each label.
Eigen::Matrix<float, 3, 2> toneAxes() {
  return Eigen::Matrix<float, 3, 2>{{-1, -1}, {0, 2}, {1, -1}}.colwise().normalized();
}

class Distiller {
 public:
  Distiller(Parameters& model, std::span<const Sample> samples) : model_(model), columns_(model) {
    readWeights();
    layOut(samples);
    aim(samples);
    refit();
  }

  /// Keeps about this many terms, those whose loss would cost the most.
  void shrinkTo(Eigen::Index terms) {
    const Eigen::ArrayXf worth =
        squares_ * (weights_.cwiseAbs2() * Eigen::Vector2f(1, kNeutralityCost)).array();
    Eigen::ArrayXf sorted = worth;
    const auto last = sorted.end() - std::min(terms, sorted.size());
    std::nth_element(sorted.begin(), last, sorted.end());
    const Eigen::ArrayXf isKept = (worth >= *last).cast<float>();
    weights_.array().colwise() *= isKept;
    design_.prune([&](Eigen::Index, Eigen::Index term, float) { return isKept[term] != 0; });
    refit();
  }

  void sharpen(float sharpness) {
    weights_ *= sharpness;
    model_.bias *= sharpness;
    model_.provenance.inverseStrength *= sharpness;
  }

  /// Gives the model the weights, and levels that say how common its terms are in the samples.
  void writeWeights() {
    const auto axes = toneAxes();
    forEachKind([&](auto& terms, Eigen::Index first) {
      terms.rows = {{}, {0, 0}};
      for (Eigen::Index i = 1; i < std::ssize(terms); ++i) {
        const Eigen::Vector3f row = axes * weights_.row(first + i).transpose();
        for (std::uint32_t k = 0; k < 3 && !row.isZero(); ++k) {
          terms.rows.items.push_back({k, row[k]});
        }
        terms.rows.endList();
        terms.levels[i] =
            std::clamp<Level>(levelOf(squares_[first + i] / totalWeight_), 0, kRarestTerm);
      }
    });
    sortTerms(model_).finish();
  }

 private:
  using Design = Eigen::SparseMatrix<float, Eigen::RowMajor>;

  void forEachKind(auto visit) {
    visit(model_.words, 0);
    visit(model_.phrases, columns_.firstPhrase());
    visit(model_.grams, columns_.firstGram());
  }

  void readWeights() {
    const auto axes = toneAxes();
    weights_.setZero(columns_.size(), 2);
    forEachKind([&](const auto& terms, Eigen::Index first) {
      for (Eigen::Index i = 1; i < std::ssize(terms); ++i) {
        for (const auto [label, weight] : terms.rows[i]) {
          weights_.row(first + i) += weight * axes.row(label);
        }
      }
    });
  }

  /// A row for each sample, and then one for each term, which holds it near the weights it had.
  void layOut(std::span<const Sample> samples) {
    const Eigen::Index terms = columns_.size();
    std::vector<Eigen::Triplet<float, Eigen::Index>> entries;
    Eigen::ArrayXf counts = Eigen::ArrayXf::Zero(terms);
    squares_.setZero(terms);
    Eigen::Index row = 0;
    for (const Sample& sample : samples) {
      const Eigen::SparseVector<float> values =
          std::sqrt(sample.weight) * columns_.valuesOf(sample.text);
      for (Eigen::SparseVector<float>::InnerIterator term(values); term; ++term) {
        entries.emplace_back(row, term.index(), term.value());
        squares_[term.index()] += term.value() * term.value();
        counts[term.index()] += 1;
      }
      totalWeight_ += sample.weight;
      ++row;
    }
    squares_ *= 1 - kDiscount / counts.max(1);
    squares_.head(columns_.firstPhrase()) += kUnseenWord;
    for (Eigen::Index term = 0; term < terms; ++term) {
      entries.emplace_back(row++, term, std::sqrt(kRidge));
    }
    design_.resize(row, terms);
    design_.setFromTriplets(entries.begin(), entries.end());
  }

  /// The targets are the large model's tones, less its bias, and moved towards the teacher's.
  void aim(std::span<const Sample> samples) {
    targets_ = design_ * weights_;
    const float bias = toneAxes().col(0).dot(model_.bias.cast<float>());
    for (Eigen::Index row = 0; row < std::ssize(samples); ++row) {
      const Sample& sample = samples[row];
      if (!sample.polarity) continue;
      const float taught = *sample.polarity / std::numbers::sqrt2_v<float> - bias;
      targets_(row, 0) =
          std::lerp(targets_(row, 0), std::sqrt(sample.weight) * taught, kTeacherShare);
    }
  }

  void refit() {
    Eigen::LeastSquaresConjugateGradient<Design> solver(design_);
    solver.setMaxIterations(kIterations);
    weights_ = solver.solveWithGuess(targets_, weights_).eval();
  }

  Parameters& model_;
  TermColumns columns_;
  Design design_;
  Tones weights_, targets_;
  /// Of each term's values, over the samples.
  Eigen::ArrayXf squares_;
  float totalWeight_ = 0;
};

}  // namespace

std::vector<std::uint8_t> distil(Parameters model, std::span<const Sample> samples,
                                 std::size_t maxBytes, float sharpness) {
  Distiller distiller(model, samples);
  const double terms = static_cast<double>(maxBytes) / kBytesPerTerm;
  for (const double times : kRounds) distiller.shrinkTo(std::lround(times * terms));
  distiller.sharpen(sharpness);
  distiller.writeWeights();
  return Pruner(model).fileWithin(maxBytes);
}

}  // namespace textlogit
