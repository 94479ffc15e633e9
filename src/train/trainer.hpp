#pragma once

#include <memory>
#include <span>
#include <vector>

#include "model/model.hpp"
#include "train/continuing/continuation.hpp"
#include "train/recipe.hpp"
#include "train/rows.hpp"
#include "train/vectors/folding.hpp"
#include "train/vectors/made_up_rows.hpp"

namespace textlogit {

struct TrainingSettings {
  FeatureSettings features;
  std::vector<Lexicon> lexicons;
  bool foldsLexicons = false;
  LearningSettings learning;
  /// Whether the trainer is to be given tables of word vectors.
  bool hasVectors = false;
};

/// What is known only once all rows have been read.
struct Naming {
  std::vector<std::string> labels;
  /// For each label number that the rows gave, its place in `labels`.
  std::vector<std::uint32_t> placeOfLabel;
  bool isMultiLabel = false;
  std::vector<std::string> featureNames = {};
  bool isVector = false;
  /// If empty, the base's.
  std::string metadata = {};
  /// With word vectors, the place of the label of text that is like no row.
  std::optional<std::uint32_t> fallback = {};
};

/// Takes rows one at a time, then trains in short steps. The result is a model file.
class Trainer {
 public:
  enum class Phase : std::uint8_t { kReading, kTuning, kFitting, kPacking };

  /// A `base` decides how text is read. The rows must number its labels and named features as it
  /// does. It and `vectors` must outlive the trainer.
  explicit Trainer(const TrainingSettings& settings, Model* base = nullptr,
                   WordVectors* vectors = nullptr);

  /// A row of weight 0 is passed over. Rows of one `group` share a fold, unless it is 0.
  void add(Input input, std::span<const std::uint32_t> labels, double weight = 1,
           std::uint32_t group = 0);

  /// Of `count` label numbers, those that the model is to have, given the rows so far. The base's
  /// must come first in `Naming::labels`.
  [[nodiscard]] std::vector<std::uint32_t> keptLabels(
      std::size_t count, std::optional<std::uint32_t> fallback = {}) const;

  /// May be called once. There must be a row of positive weight.
  Steps train(Naming naming);

  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] const std::vector<std::uint8_t>& file() const { return file_; }
  /// If there is one, the file is a draft.
  [[nodiscard]] const std::optional<Folding>& folding() const { return folding_; }

 private:
  void read(Input input);
  void makeUpRows(const Header& model, std::optional<std::uint32_t> fallback);
  Steps findGroups();
  /// Gives `model` its transforms, and returns the rows' named values under them.
  SparseRows transformValues(Header& model);
  Steps fit(Parameters& model, std::optional<std::uint32_t> fallback);

  LearningSettings learning_;
  /// Null without a base.
  std::unique_ptr<Continuation> continuation_;
  std::unique_ptr<Corpus> corpus_;
  std::vector<std::string> lexiconNames_;
  /// Null without word vectors.
  std::unique_ptr<RowVectors> vectors_;
  Rows rows_;
  std::vector<MadeUpRow> madeUp_;
  std::vector<std::uint32_t> groups_;
  Phase phase_ = Phase::kReading;
  std::vector<std::uint8_t> file_;
  std::optional<Folding> folding_;
};

}  // namespace textlogit
