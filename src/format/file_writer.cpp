#include <algorithm>
#include <numeric>

#include "common/cold.hpp"
#include "common/ordering.hpp"
#include "features/key_table.hpp"
#include "format/envelope.hpp"
#include "format/file_format.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

std::int32_t multipleOf(double weight, double step) {
  return static_cast<std::int32_t>(std::nearbyint(weight / step));
}

class ModelWriter {
 public:
  explicit ModelWriter(const Parameters& model) : model_(model) {}

  TEXTLOGIT_COLD Steps write(std::vector<std::uint8_t>& file) {
    writeSettings(model_.settings);
    out_.string(model_.metadata);
    out_.strings(model_.labels);
    out_.flag(model_.isMultiLabel);
    out_.float64(model_.threshold);
    for (const double bias : model_.bias) out_.float64(bias);
    out_.float32(step_ = model_.step);
    if (const TrackRecord& record = model_.provenance.record; record != TrackRecord{}) {
      out_.number(0);
      for (const float number : {record.sharpness, record.doubt, record.conceit})
        out_.float32(number);
    }
    out_.number(model_.provenance.rows);
    out_.float32(model_.provenance.inverseStrength);
    out_.float32(model_.provenance.margin);
    if (model_.isMultiLabel) {
      out_.float32(model_.bend.knee);
      out_.float32(model_.bend.slope);
    }
    writeValues();

    co_yield writeStrings(model_.words.names);
    co_yield writeRows(model_.words.levels, model_.words.rows);
    co_yield writeRuns(model_.phrases.names, true);
    co_yield writeRows(model_.phrases.levels, model_.phrases.rows);
    co_yield writeStrings(model_.grams.names);
    co_yield writeRows(model_.grams.levels, model_.grams.rows);
    co_yield writeRuns(model_.tallies.names, true);
    co_yield writeAmounts(model_.tallies);
    if (const Terms<char>& terms = model_.vectorTerms; terms.size() > 1) {
      out_.float32(step_ = model_.vectorStep);
      co_yield writeStrings(terms.names);
      co_yield writeRows(terms.levels, terms.rows);
    }
    file = seal(out_.finish());
  }

 private:
  TEXTLOGIT_COLD void writeSettings(const FeatureSettings& settings) {
    out_.number(settings.text.edition);
    out_.number(static_cast<std::size_t>(settings.text.tokenizer));
    out_.flag(settings.text.stem);
    out_.strings(settings.text.stopWords);
    out_.strings(settings.negators);
    out_.strings(settings.contrastWords);
    if (settings.text.edition > 1) {
      for (const auto* cues : {&settings.postNegators, &settings.wishes, &settings.scopeEnds}) {
        out_.strings(*cues);
      }
    }
    for (const NgramRange range : {settings.wordNgrams, settings.charNgrams}) {
      out_.number(range.min);
      out_.number(range.max);
    }
    out_.flag(settings.rawCounts);
  }

  TEXTLOGIT_COLD void writeValues() {
    out_.flag(model_.isVector);
    if (model_.isVector) {
      out_.number(model_.featureNames.size());
    } else {
      out_.strings(model_.featureNames);
    }
    writeTransforms();
    out_.strings(model_.lexiconNames);
    out_.number(model_.classCountSums);
    out_.flag(model_.hasExactValues);
    GolombOrder levels;
    GolombOrder weights;
    for (Eigen::Index value = 0; value < model_.valueWeights.cols(); ++value) {
      const Level level = model_.valueLevels[value];
      out_.signedNumber(level, levels);
      for (const double weight : model_.valueWeights.col(value)) {
        if (!model_.hasExactValues) {
          out_.signedNumber(multipleOf(weight, stepAt(model_.step, level)), weights);
          continue;
        }
        out_.flag(weight != 0);
        if (weight != 0) out_.float64(weight);
      }
    }
  }

  /// Each bound only if it differs from the one before, as those of categories do not.
  void writeTransforms() {
    ValueTransform before;
    for (const ValueTransform& transform : model_.featureTransforms) {
      for (const auto field : format::kTransformFields) {
        out_.flag(transform.*field != before.*field);
        if (transform.*field != before.*field) out_.float64(transform.*field);
      }
      out_.flag(transform.marksPresence);
      before = transform;
    }
  }

  /// An alphabet, commonest character first, and then the strings as runs of places in it.
  Steps writeStrings(const Strings& strings) {
    KeyTable numbers;
    std::vector<char32_t> characters;
    IndexLists runs;
    co_yield pacedLoop(0, strings.size(), [&](std::size_t i) {
      const std::string_view text = asText(strings[i]);
      for (std::size_t at = 0; at < text.size();) {
        const char32_t character = decodeUtf8(text, at);
        runs.items.push_back(numbers.insert(extendKey(kEmptyKey, character)) - 1);
        if (runs.items.back() == characters.size()) characters.push_back(character);
      }
      runs.endList();
      return workOfTerm(text.size());
    });

    const std::vector<std::uint32_t> counts = countItems(runs);
    std::vector<std::uint32_t> placeOf(characters.size());
    out_.number(characters.size());
    GolombOrder order;
    std::uint32_t place = 0;
    for (const std::uint32_t i :
         orderBy(counts.size(), [&](std::size_t k) { return ~counts[k]; })) {
      out_.number(characters[i], order);
      placeOf[i] = place++;
    }
    for (std::uint32_t& symbol : runs.items) symbol = placeOf[symbol];
    co_yield writeRuns(runs, false);
  }

  /// Each run as how much it shares with the one before, and the rest. Where runs are sorted by
  /// their symbols, the first new symbol is written as a difference.
  Steps writeRuns(const IndexLists& runs, bool areSorted) {
    format::NameOrders orders;
    out_.number(runs.size() - 1);
    co_yield pacedLoop(1, runs.size(), [&](std::size_t i) {
      const auto run = runs[i];
      const auto before = runs[i - 1];
      std::size_t at = 0;
      const std::size_t most = std::min({run.size() - 1, before.size(), format::kLongestShared});
      while (at < most && run[at] == before[at]) ++at;
      out_.number(std::min(before.size(), format::kLongestShared) - at, orders.shared);
      out_.number(run.size() - at - 1, orders.rest);
      if (areSorted && at < before.size()) {
        out_.number(run[at] - before[at], orders.difference);
        ++at;
      }
      for (; at < run.size(); ++at) out_.number(run[at], orders.symbol);
      return workOfTerm(run.size());
    });
  }

  Steps writeRows(std::span<const Level> levels, const SparseRows& rows) {
    format::RowOrders orders;
    co_yield pacedLoop(1, rows.size(), [&](std::size_t i) {
      out_.signedNumber(levels[i] - levels[i - 1], orders.level);
      writeRow(rows[i], levels[i], orders);
      return workOfTerm(rows[i].size());
    });
  }

  void writeRow(std::span<const Entry> row, Level level, format::RowOrders& orders) {
    const double step = stepAt(step_, level);
    GolombOrder& weights = orders.weight.at(level);
    if (model_.outputs() > format::kWidestDenseRow) {
      writeSparse(row, orders,
                  [&](float weight) { out_.signedNumber(multipleOf(weight, step), weights); });
      return;
    }
    out_.flag(!row.empty());
    if (row.empty()) return;
    std::array<std::int32_t, format::kWidestDenseRow> multiples{};
    for (const Entry entry : row) multiples.at(entry.index) = multipleOf(entry.value, step);
    for (Eigen::Index k = 0; k + 1 < model_.outputs(); ++k) {
      out_.signedNumber(multiples.at(k), weights);
    }
    if (model_.link() == Link::kSoftmax) {
      // A softmax's weights sum to about zero, so the sum is shorter than the last weight.
      out_.signedNumber(std::accumulate(multiples.begin(), multiples.end(), 0), orders.balance);
    } else {
      out_.signedNumber(multiples.at(model_.outputs() - 1), weights);
    }
  }

  template <class WriteValue>
  void writeSparse(std::span<const Entry> row, format::RowOrders& orders, WriteValue writeValue) {
    out_.number(row.size(), orders.size);
    std::uint32_t next = 0;
    for (const Entry entry : row) {
      out_.number(entry.index - next, orders.gap);
      next = entry.index + 1;
      writeValue(entry.value);
    }
  }

  TEXTLOGIT_COLD Steps writeAmounts(const Terms<std::uint32_t>& tallies) {
    format::RowOrders orders;
    co_yield pacedLoop(1, tallies.size(), [&](std::size_t i) {
      out_.signedNumber(tallies.levels[i] - tallies.levels[i - 1], orders.level);
      writeSparse(tallies.rows[i], orders, [&](float amount) {
        const bool isWhole = amount == std::trunc(amount) && std::abs(amount) < 1e9;
        out_.flag(isWhole);
        if (isWhole) {
          out_.signedNumber(static_cast<std::int32_t>(amount), orders.weight.front());
        } else {
          out_.float32(amount);
        }
      });
      return workOfTerm(tallies.rows[i].size());
    });
  }

  const Parameters& model_;
  BitWriter out_;
  /// Of the rows that are being written.
  float step_ = 1;
};

}  // namespace

std::vector<std::uint8_t> writeModel(const Parameters& parameters) {
  std::vector<std::uint8_t> file;
  writeModel(parameters, file).finish();
  return file;
}

Steps writeModel(const Parameters& parameters, std::vector<std::uint8_t>& file) {
  ModelWriter writer(parameters);
  co_yield writer.write(file);
}

}  // namespace textlogit
