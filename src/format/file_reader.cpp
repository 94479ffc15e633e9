#include <algorithm>
#include <array>
#include <utility>

#include "common/cold.hpp"
#include "features/tallies.hpp"
#include "format/envelope.hpp"
#include "format/file_format.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

constexpr auto require = BitReader::require;

double checked(double weight, double largest) {
  require(std::abs(weight) <= largest, "a weight is out of range");
  return weight;
}

struct Character {
  std::array<char, kMaxUtf8Length> bytes;
  std::uint32_t size;
};

class ModelReader {
 public:
  ModelReader(Unsealed file, Parameters& model)
      : version_(file.version), in_(file.contents), model_(model) {}

  TEXTLOGIT_COLD Steps read() {
    readSettings(model_.settings);
    if (version_ > 1) model_.metadata = in_.string();
    model_.labels = in_.strings();
    model_.isMultiLabel = in_.flag();
    require(model_.labels.size() >= (model_.isMultiLabel ? 1 : 2) &&
                model_.labels.size() <= kMostLabels,
            "the number of labels is out of range");
    model_.threshold = in_.float64();
    require(model_.threshold >= 0 && model_.threshold <= 1, "the threshold is no probability");
    model_.bias.resize(model_.outputs());
    for (double& bias : model_.bias) bias = checked(in_.float64(), format::kLargestValueWeight);
    model_.step = readStep();
    if (version_ > 1) readProvenance(model_.provenance);
    if (version_ > 1 && model_.isMultiLabel) readBend(model_.bend);
    readValues();

    co_yield readStrings(model_.words.names);
    co_yield readRows(model_.words.size(), model_.words.levels, model_.words.rows);
    co_yield readRuns(model_.words.size(), NgramRange::kLongest, true, model_.phrases.names);
    co_yield readRows(model_.phrases.size(), model_.phrases.levels, model_.phrases.rows);
    co_yield readStrings(model_.grams.names);
    co_yield readRows(model_.grams.size(), model_.grams.levels, model_.grams.rows);
    co_yield readRuns(model_.words.size(), Lexicon::kLongestEntry, true, model_.tallies.names);
    co_yield readAmounts(model_.tallies);
    if (version_ > 1 && in_.bitsLeft() >= 8) co_yield readVectorTerms(model_.vectorTerms);
    if (version_ == 1) estimateRows();
    require(in_.bitsLeft() < 8, "there are bytes after its contents");
  }

 private:
  /// It serves the rows that follow.
  float readStep() {
    step_ = in_.float32();
    require(step_ > 0 && std::isfinite(step_), "the step is out of range");
    return step_;
  }

  TEXTLOGIT_COLD Steps readVectorTerms(Terms<char>& terms) {
    model_.vectorStep = readStep();
    co_yield readStrings(terms.names);
    co_yield readRows(terms.size(), terms.levels, terms.rows);
  }

  TEXTLOGIT_COLD void readSettings(FeatureSettings& settings) {
    settings.text.edition = version_ == 1 ? 1 : in_.number();
    require(settings.text.edition >= 1 && settings.text.edition <= kLatestEdition,
            "the edition of its reading rules is unknown");
    const std::uint32_t tokenizer = in_.number();
    require(tokenizer <= static_cast<std::uint32_t>(Tokenizer::kTweet), "the tokenizer is unknown");
    settings.text.tokenizer = static_cast<Tokenizer>(tokenizer);
    settings.text.stem = in_.flag();
    settings.text.stopWords = in_.strings();
    settings.negators = in_.strings();
    settings.contrastWords = in_.strings();
    if (settings.text.edition > 1) {
      for (auto* cues : {&settings.postNegators, &settings.wishes, &settings.scopeEnds}) {
        *cues = in_.strings();
      }
    }
    for (NgramRange* range : {&settings.wordNgrams, &settings.charNgrams}) {
      range->min = in_.number();
      range->max = in_.number();
      require(range->min <= range->max && range->max <= NgramRange::kLongest &&
                  (range->min > 0 || range->max == 0),
              "an n-gram range is impossible");
    }
    settings.rawCounts = in_.flag();
  }

  TEXTLOGIT_COLD float readSetting() {
    const float number = in_.float32();
    require(number >= 0 && number <= Provenance::kLargest, "a setting is out of range");
    return number;
  }

  TEXTLOGIT_COLD void readProvenance(Provenance& provenance) {
    provenance.rows = in_.number();
    if (provenance.rows == 0) {
      provenance.record = {readSetting(), readSetting(), readSetting()};
      provenance.rows = in_.number();
    }
    provenance.inverseStrength = readSetting();
    provenance.margin = readSetting();
  }

  TEXTLOGIT_COLD void readBend(Bend& bend) {
    bend.knee = in_.float32();
    bend.slope = in_.float32();
    require(std::abs(bend.knee) <= 1e3 && bend.slope >= Bend::kLeastSlope && bend.slope <= 1,
            "the bend is out of range");
  }

  TEXTLOGIT_COLD void readValues() {
    model_.isVector = in_.flag();
    if (model_.isVector) {
      model_.featureNames.resize(in_.count(2));
      for (std::size_t i = 0; i < model_.featureNames.size(); ++i) {
        model_.featureNames[i] = std::to_string(i);
      }
    } else {
      model_.featureNames = in_.strings();
    }
    model_.featureTransforms.resize(model_.featureNames.size());
    if (version_ > 1) readTransforms();
    model_.lexiconNames = in_.strings();
    model_.classCountSums = in_.number();
    require(model_.classCountSums <= kMostLabels, "there are too many class counts");
    model_.settings.classCounts = model_.classCountSums > 0 && !model_.settings.hasNgrams();
    model_.hasExactValues = in_.flag();
    require(std::uint64_t{model_.values()} * model_.outputs() <= in_.bitsLeft(),
            "a count is larger than the file");

    model_.valueWeights.resize(model_.outputs(), static_cast<Eigen::Index>(model_.values()));
    GolombOrder levels;
    GolombOrder weights;
    for (auto column : model_.valueWeights.colwise()) {
      const Level level = checkedLevel(in_.signedNumber(levels), INT8_MIN, INT8_MAX);
      model_.valueLevels.push_back(level);
      for (double& weight : column) {
        if (model_.hasExactValues) {
          weight = in_.flag() ? in_.float64() : 0;
        } else {
          weight = in_.signedNumber(weights) * stepAt(model_.step, level);
        }
        checked(weight, format::kLargestValueWeight);
      }
    }
  }

  TEXTLOGIT_COLD void readTransforms() {
    ValueTransform next;
    for (ValueTransform& transform : model_.featureTransforms) {
      for (const auto field : format::kTransformFields) {
        if (in_.flag()) next.*field = in_.float64();
      }
      next.marksPresence = in_.flag();
      require(next.isSound(), "a feature's range is impossible");
      transform = next;
    }
  }

  /// Format 1 does not count its rows. Its commonest word was in about every other one, and its
  /// rarest in one.
  TEXTLOGIT_COLD void estimateRows() {
    const std::vector<Level>& levels = model_.words.levels;
    if (levels.size() > 1)
      model_.provenance.rows = 2U << std::clamp(2 * (levels.back() - levels[1] - 1), 0, 20);
  }

  static Level checkedLevel(std::int32_t level, int least, int most) {
    require(level >= least && level <= most, "a level is out of range");
    return static_cast<Level>(level);
  }

  TEXTLOGIT_COLD Steps readStrings(Strings& strings) {
    std::vector<Character> alphabet(in_.count(1));
    GolombOrder order;
    for (Character& character : alphabet) {
      const char32_t code = in_.number(order);
      require(code <= kLastCodePoint && !isSurrogate(code), "a character is not Unicode");
      character.size = static_cast<std::uint32_t>(encodeUtf8(code, character.bytes.data()));
    }
    IndexLists runs{{}, {0, 0}};
    co_yield readRuns(alphabet.size(), SIZE_MAX, false, runs);
    // All names are spelt in one loop, which turns each symbol into the place of its bytes.
    std::uint32_t end = 0;
    co_yield pacedLoop(0, runs.items.size(), [&](std::size_t i) {
      const Character& character = alphabet[std::exchange(runs.items[i], end)];
      if (strings.items.size() < end + kMaxUtf8Length) {
        strings.items.resize(end + kMaxUtf8Length + runs.items.size() - i + end / 8);
      }
      std::memcpy(&strings.items[end], character.bytes.data(), kMaxUtf8Length);
      end += character.size;
      return 4;
    });
    strings.items.resize(end);
    runs.items.push_back(end);
    strings.starts.reserve(runs.starts.size());
    co_yield pacedLoop(1, runs.size(), [&](std::size_t i) {
      strings.starts.push_back(runs.items[runs.starts[i + 1]]);
      return workOfTerm(0);
    });
  }

  /// `runs` must hold the empty run alone.
  Steps readRuns(std::size_t symbols, std::size_t longest, bool areSorted, IndexLists& runs) {
    format::NameOrders orders;
    co_yield pacedLoop(0, in_.count(3), [&](std::size_t) {
      const std::size_t beforeStart = runs.starts[runs.size() - 1];
      const std::size_t beforeSize = runs.items.size() - beforeStart;
      const std::size_t most = std::min(beforeSize, format::kLongestShared);
      const std::size_t dropped = in_.number(orders.shared);
      require(dropped <= most, "a name shares more than the one before has");
      const std::size_t shared = most - dropped;
      const std::size_t size = shared + 1 + in_.number(orders.rest);
      require(size <= longest, "a phrase is too long");
      for (std::size_t at = 0; at < size; ++at) {
        std::uint32_t symbol = at < beforeSize ? runs.items[beforeStart + at] : 0;
        if (at == shared && areSorted && at < beforeSize) {
          const std::uint32_t difference = in_.number(orders.difference);
          require(difference > 0, "phrases are out of order");
          symbol += difference;
        } else if (at >= shared) {
          symbol = in_.number(orders.symbol);
        }
        require(symbol < symbols, "a name has an unknown symbol");
        runs.items.push_back(symbol);
      }
      runs.endList();
      return workOfTerm(size);
    });
  }

  Level readLevel(std::vector<Level>& levels, format::RowOrders& orders) {
    return levels.emplace_back(
        checkedLevel(levels.back() + in_.signedNumber(orders.level), 0, kRarestTerm));
  }

  Steps readRows(std::size_t terms, std::vector<Level>& levels, SparseRows& rows) {
    format::RowOrders orders;
    rows.starts.reserve(terms + 1);
    co_yield pacedLoop(1, terms, [&](std::size_t i) {
      readRow(readLevel(levels, orders), orders, rows);
      return workOfTerm(rows[i].size());
    });
  }

  void readRow(Level level, format::RowOrders& orders, SparseRows& rows) {
    const double step = stepAt(step_, level);
    const auto weightOf = [&](double multiple) {
      return static_cast<float>(checked(multiple * step, format::kLargestWeight));
    };
    GolombOrder& weights = orders.weight.at(level);
    const auto outputs = static_cast<std::uint32_t>(model_.outputs());
    if (outputs > format::kWidestDenseRow) {
      readSparse(outputs, orders, rows, [&] { return weightOf(in_.signedNumber(weights)); });
      return;
    }
    if (in_.flag()) {
      double sum = 0;
      for (std::uint32_t k = 0; k < outputs; ++k) {
        const bool isBalance = k + 1 == outputs && model_.link() == Link::kSoftmax;
        const double multiple =
            isBalance ? in_.signedNumber(orders.balance) - sum : in_.signedNumber(weights);
        sum += multiple;
        if (multiple != 0) rows.items.push_back({k, weightOf(multiple)});
      }
    }
    rows.endList();
  }

  template <class ReadValue>
  void readSparse(std::size_t width, format::RowOrders& orders, SparseRows& rows,
                  ReadValue readValue) {
    std::uint32_t next = 0;
    for (std::uint32_t left = in_.number(orders.size); left > 0; --left) {
      const std::uint32_t index = next + in_.number(orders.gap);
      require(index < width, "a row is too wide");
      rows.items.push_back({index, readValue()});
      next = index + 1;
    }
    rows.endList();
  }

  TEXTLOGIT_COLD Steps readAmounts(Terms<std::uint32_t>& tallies) {
    format::RowOrders orders;
    co_yield pacedLoop(1, tallies.size(), [&](std::size_t i) {
      readLevel(tallies.levels, orders);
      readSparse(model_.talliedValues(), orders, tallies.rows, [&] {
        if (in_.flag()) return static_cast<float>(in_.signedNumber(orders.weight.front()));
        return static_cast<float>(checked(in_.float32(), format::kLargestWeight));
      });
      return workOfTerm(tallies.rows[i].size());
    });
  }

  std::uint32_t version_;
  BitReader in_;
  Parameters& model_;
  float step_ = 1;
};

}  // namespace

TEXTLOGIT_COLD Parameters readModel(std::span<const std::uint8_t> file) {
  Parameters parameters;
  readModel(file, parameters).finish();
  return parameters;
}

Steps readModel(std::span<const std::uint8_t> file, Parameters& parameters) {
  ModelReader reader(unseal(file), parameters);
  co_yield reader.read();
}

}  // namespace textlogit
