#pragma once

// Text classification by logistic regression. See docs/cpp.md. All text is UTF-8.

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace textlogit {

struct ErrorDetails {
  /// The position of the row at fault, counted from 0.
  std::optional<std::size_t> row = {};
  /// With `SIZE_TOO_SMALL`, the least `maxBytes` that works.
  std::optional<std::size_t> smallestBytes = {};
  /// The names of the options that are at fault, or that would help. Spare places are null.
  std::array<const char*, 2> options = {};
};

/// A failure that the user can act on. `code` is one of the stable codes of docs/api.md.
struct Error : std::runtime_error {
  Error(const char* errorCode, const std::string& message, ErrorDetails errorDetails = {})
      : std::runtime_error(message), code(errorCode), details(errorDetails) {}

  const char* code;
  ErrorDetails details;
};

class Classifier;

/// The options of docs/api.md, under the same names. Those that are not set are chosen for you.
struct TrainOptions {
  /// Not set, `false` for off, `true` for the usual setting, or a setting of your own.
  template <class Setting>
  using Switch = std::variant<std::monostate, bool, Setting>;

  using Words = std::vector<std::string>;
  struct Ngrams {
    std::int64_t min = 0;
    std::int64_t max = 0;
  };
  struct Lexicon {
    std::string name;
    Words words;
    /// One for each word. Without them, each scores 1.
    std::vector<double> scores = {};
  };
  struct GradientDescent {
    double learningRate = 0;
    /// All rows by default.
    std::optional<std::int64_t> batchSize = {};
    std::optional<std::int64_t> epochs = {};
  };
  struct NaiveBayes {
    std::optional<double> alpha = {};
  };

  /// "classic".
  std::optional<std::string> preset = {};
  /// A model to continue from. It is left unchanged.
  const Classifier* base = nullptr;
  /// The bytes of tables of word vectors, such as js/prebuilt/vectors/en.table.
  std::vector<std::span<const std::uint8_t>> vectors = {};
  std::optional<std::string> fallbackLabel = {};

  /// "unicode" or "tweet".
  std::optional<std::string> tokenizer = {};
  Switch<Words> stopWords = {};
  std::optional<bool> stem = {};
  Switch<Words> negation = {};
  Switch<Words> contrast = {};
  std::optional<Words> postNegation = {};
  std::optional<Words> wishes = {};
  std::optional<Words> scopeEnds = {};

  Switch<Ngrams> wordNgrams = {};
  Switch<Ngrams> charNgrams = {};
  std::optional<bool> classCounts = {};
  std::optional<std::vector<Lexicon>> lexicons = {};
  std::optional<bool> foldLexicons = {};

  std::optional<double> C = {};
  std::optional<double> l1Ratio = {};
  /// "balanced".
  std::optional<std::string> classWeight = {};
  Switch<GradientDescent> gradientDescent = {};
  Switch<NaiveBayes> naiveBayes = {};
};

/// A hand-built feature. A category is one of value 1, with a name such as "plan=pro".
struct Feature {
  std::string name;
  double value = 1;
};

struct Example {
  std::string text;
  std::string label;
  std::vector<Feature> features = {};
  double weight = 1;
  /// Rows of one group share a fold in tuning.
  std::string group = {};
};

struct MultiLabelExample {
  std::string text;
  std::vector<std::string> labels;
  std::vector<Feature> features = {};
  double weight = 1;
  /// Rows of one group share a fold in tuning.
  std::string group = {};
};

struct Classification {
  /// The likeliest label, and its probability.
  std::string label;
  double probability = 0;
  /// The share of the text's tokens that the model knows.
  double coverage = 0;
  /// One for each of `Classifier::labels`.
  std::vector<double> probabilities;
  /// Of a multi-label model: the labels that reach its threshold, likeliest first.
  std::vector<std::string> labels;
};

/// A trained model. It keeps scratch space, so each thread that predicts needs one of its own.
class Classifier {
 public:
  Classifier(Classifier&&) noexcept;
  Classifier& operator=(Classifier&&) noexcept;
  ~Classifier();

  /// A label that JavaScript gave as a number or a boolean is spelt as it is there.
  [[nodiscard]] const std::vector<std::string>& labels() const;
  [[nodiscard]] bool isMultiLabel() const;

  /// Features that the model does not know count for nothing.
  Classification predict(std::string_view text, const std::vector<Feature>& features = {});

  /// The model file, which JavaScript loads too. It is pruned if it has more than `maxBytes`.
  [[nodiscard]] std::vector<std::uint8_t> save(
      std::size_t maxBytes = std::numeric_limits<std::size_t>::max()) const;

 private:
  struct State;
  explicit Classifier(std::unique_ptr<State> state);
  friend Classifier load(std::span<const std::uint8_t> file);

  std::unique_ptr<State> state_;
};

Classifier train(std::span<const Example> examples, const TrainOptions& options = {});
Classifier train(std::span<const MultiLabelExample> examples, const TrainOptions& options = {});

Classifier load(std::span<const std::uint8_t> file);

}  // namespace textlogit
