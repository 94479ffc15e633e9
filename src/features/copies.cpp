// Exact copies are found by a hash of the row. Among the distinct rows, MinHash (Broder, 1997) with
// locality-sensitive hashing proposes a few pairs for each, and their Jaccard index decides.

#include "features/copies.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "common/cold.hpp"
#include "common/lanes.hpp"
#include "text/ascii.hpp"

namespace textlogit {
namespace {

/// Lower finds more edited copies, and takes more paraphrases for copies.
constexpr float kLeastSimilarity = 0.7F;
/// What a number or an id weighs, and what it weighs that two rows differ in their named values. A
/// word that one row in a hundred has weighs 4.6.
constexpr float kIdentifierWeight = 0.4F;
constexpr float kValuesWeight = 4;
/// Of a word that all rows have. Seven of them outweigh two identifiers.
constexpr float kLeastWeight = 0.3F;
/// The shape of a number says nothing that the number has not.
constexpr float kShapeWeight = 0.001F;
/// Letters and digits in more rows than this are a word, such as "mp3", and no id.
constexpr std::uint32_t kMostRowsOfIdentifier = 3;
/// Rows of fewer values and no words agree by chance, and a linear model cannot learn them by
/// heart.
constexpr std::size_t kFewestTellingValues = 8;

/// With bands of two hashes, these find 99% of the pairs at `kLeastSimilarity`.
constexpr std::size_t kHashes = 16;
constexpr std::size_t kFewestEqualHashes = 7;
/// A row is compared with this many earlier rows of each band, which keeps the time linear.
constexpr std::size_t kRowsPerBand = 3;

using Sketch = std::array<std::uint16_t, kHashes>;
using Hashes = std::uint32_t __attribute__((vector_size(16)));
using SignedHashes = std::int32_t __attribute__((vector_size(16)));

std::size_t equalHashes(const Sketch& a, const Sketch& b) {
  using Half = std::uint16_t __attribute__((vector_size(16)));
  using Halves = std::array<Half, 2>;
  const auto x = std::bit_cast<Halves>(a);
  const auto y = std::bit_cast<Halves>(b);
  // An equal hash sets two bytes.
  const std::uint32_t low = laneBits(std::bit_cast<Chunk>(x[0] == y[0]));
  const std::uint32_t high = laneBits(std::bit_cast<Chunk>(x[1] == y[1]));
  return std::popcount(low | high << kChunkSize) / 2;
}

bool isIdentifier(std::string_view token, float rows) {
  bool hasDigit = false;
  bool hasLetter = false;
  for (const char byte : token) {
    hasDigit |= byte >= '0' && byte <= '9';
    hasLetter |= static_cast<unsigned char>(byte) > '9';
  }
  return hasDigit && (!hasLetter || rows <= kMostRowsOfIdentifier);
}

class CopyFinder {
 public:
  CopyFinder(const Corpus& corpus, RowSets& copies)
      : corpus_(corpus), copies_(copies), words_(corpus.vocabulary.words.size()) {}

  TEXTLOGIT_COLD Steps run() {
    co_yield pacedLoop(0, corpus_.size(), [&](std::size_t row) {
      addRow(static_cast<std::uint32_t>(row));
      return 20 + 4 * corpus_.words[row].size();
    });
    weighWords();
    co_yield pacedLoop(1, rows_.size(), [&](std::size_t i) {
      sketch(rows_[i]);
      return 8 * corpus_.words[rows_[i].row].size();
    });
    for (std::size_t band = 0; band < kHashes; band += 2) {
      latest_.assign(std::bit_ceil(2 * rows_.size()), 0);
      co_yield pacedLoop(1, rows_.size(), [&](std::size_t i) {
        return compareInBand(static_cast<std::uint32_t>(i), band);
      });
    }
  }

 private:
  struct WordFacts {
    /// First how many distinct rows have the word, and then its weight.
    float weight = 0;
    /// When it was last visited.
    std::uint32_t stamp = 0;
  };
  struct Distinct {
    std::uint32_t row = 0;
    std::uint32_t valuesHash = 0;
    /// The row before it in its bucket of the present band.
    std::uint32_t earlier = 0;
    Sketch sketch{};
  };

  /// Calls `visit(word, stamp)` once for each of a row's words, with its stamp until now.
  template <class Visit>
  void visitWords(std::uint32_t row, Visit visit) {
    ++stamp_;
    for (const std::uint32_t word : corpus_.words[row]) {
      const std::uint32_t stamp = std::exchange(words_[word].stamp, stamp_);
      if (stamp != stamp_) visit(word, stamp);
    }
  }

  void addRow(std::uint32_t row) {
    Key values = 0;
    std::size_t valueCount = 0;
    corpus_.named.forEach(row, [&](NamedValue named) {
      if (named.value == 0) return;
      values += extendKey(extendKey(kEmptyKey, named.index), std::bit_cast<Key>(named.value));
      ++valueCount;
    });
    if (corpus_.words[row].empty() && valueCount < kFewestTellingValues) return;
    Key key = values;
    for (const std::uint32_t word : corpus_.words[row]) key += corpus_.index.words[word];
    const std::uint32_t number = exact_.insert(extendKey(kEmptyKey, key));
    if (number < rows_.size()) {
      copies_.join(rows_[number].row, row);
      return;
    }
    rows_.push_back({row, static_cast<std::uint32_t>(values)});
    visitWords(row, [&](std::uint32_t word, std::uint32_t) { ++words_[word].weight; });
  }

  [[gnu::noinline]] void weighWords() {
    const GeneralForms forms(corpus_.settings);
    for (std::size_t word = 1; word < words_.size(); ++word) {
      float& weight = words_[word].weight;
      if (weight == 0) continue;
      const std::string_view token = Word::stored(corpus_.vocabulary.words[word]).token;
      if (forms.isShape(token)) {
        weight = kShapeWeight;
      } else if (isIdentifier(token, weight)) {
        weight = kIdentifierWeight;
      } else {
        const double idf = std::log(static_cast<double>(rows_.size()) / weight);
        weight = std::max(static_cast<float>(idf), kLeastWeight);
      }
    }
  }

  /// Each hash keeps the word with the least random number over its weight.
  void sketch(Distinct& distinct) const {
    static constexpr std::array<Hashes, kHashes / 4> kFactors = [] {
      const auto factor = [](Key i) { return static_cast<std::uint32_t>(extendKey(i, i)) | 1; };
      const auto four = [&](Key i) {
        return Hashes{factor(i), factor(i + 1), factor(i + 2), factor(i + 3)};
      };
      return std::array{four(1), four(5), four(9), four(13)};
    }();
    std::array<Lane, kHashes / 4> least;
    least.fill(splat(HUGE_VALF));
    for (const std::uint32_t word : corpus_.words[distinct.row]) {
      const auto key = static_cast<std::uint32_t>(extendKey(kEmptyKey, word));
      const float inverse = 1 / words_[word].weight;
#pragma GCC unroll 4
      for (std::size_t k = 0; k < least.size(); ++k) {
        const auto random = std::bit_cast<SignedHashes>(kFactors[k] * key >> 1);
        const Lane draw = __builtin_convertvector(random, Lane) * inverse;
        least[k] = draw < least[k] ? draw : least[k];
      }
    }
    for (std::size_t k = 0; k < kHashes; ++k) {
      distinct.sketch[k] =
          static_cast<std::uint16_t>(std::bit_cast<std::uint32_t>(floatsOf(least.data())[k]));
    }
  }

  /// Returns the work done.
  std::size_t compareInBand(std::uint32_t i, std::size_t band) {
    Distinct& own = rows_[i];
    const Key key = extendKey(own.sketch[band], own.sketch[band + 1]);
    own.earlier = std::exchange(latest_[(key >> 32) & (latest_.size() - 1)], i);
    std::size_t work = 20;
    for (std::uint32_t j = own.earlier, left = kRowsPerBand; j != 0 && left > 0;
         j = rows_[j].earlier, --left) {
      const Distinct& other = rows_[j];
      if (equalHashes(own.sketch, other.sketch) < kFewestEqualHashes ||
          copies_.firstOf(own.row) == copies_.firstOf(other.row)) {
        continue;
      }
      if (areAlike(own, other)) copies_.join(own.row, other.row);
      work += 8 * corpus_.words[own.row].size();
    }
    return work;
  }

  [[gnu::noinline]] bool areAlike(const Distinct& a, const Distinct& b) {
    float either = a.valuesHash == b.valuesHash ? 0 : kValuesWeight;
    float both = 0;
    visitWords(a.row, [&](std::uint32_t word, std::uint32_t) { either += words_[word].weight; });
    visitWords(b.row, [&](std::uint32_t word, std::uint32_t stamp) {
      (stamp + 1 == stamp_ ? both : either) += words_[word].weight;
    });
    return both > kLeastSimilarity * either;
  }

  const Corpus& corpus_;
  RowSets& copies_;
  std::vector<WordFacts> words_;
  std::uint32_t stamp_ = 0;
  KeyTable exact_;
  /// By their numbers in `exact_`, from 1.
  std::vector<Distinct> rows_{1};
  /// The last row in each bucket of the present band.
  std::vector<std::uint32_t> latest_;
};

/// Joins each row's set to its original's, unless they would have more than `most` rows together. A
/// row on its own chains nothing, and is always joined. Returns the size of the largest set.
TEXTLOGIT_COLD std::size_t linkCopies(const RowSets& copies, std::size_t most, RowSets& sets) {
  std::uint32_t largest = 0;
  for (std::uint32_t row = 0; row < sets.rows(); ++row) {
    const std::uint32_t original = copies.firstOf(row);
    const std::size_t own = sets.sizeOf(row);
    if (own == 1 || own + sets.sizeOf(original) <= most) sets.join(row, original);
    largest = std::max(largest, sets.sizeOf(row));
  }
  return largest;
}

}  // namespace

RowSets::RowSets(std::size_t rows) : parents_(rows), sizes_(rows, 1) {
  std::iota(parents_.begin(), parents_.end(), 0);
}

void RowSets::join(std::uint32_t row, std::uint32_t other) {
  const std::uint32_t a = firstOf(row);
  const std::uint32_t b = firstOf(other);
  if (a == b) return;
  parents_[std::max(a, b)] = std::min(a, b);
  sizes_[std::min(a, b)] += sizes_[std::max(a, b)];
}

std::uint32_t RowSets::firstOf(std::uint32_t row) const {
  for (; parents_[row] != row; row = parents_[row]) parents_[row] = parents_[parents_[row]];
  return row;
}

std::vector<std::uint32_t> RowSets::firsts() const {
  for (std::uint32_t& parent : parents_) parent = parents_[parent];
  return parents_;
}

TEXTLOGIT_COLD Steps findCopies(const Corpus& corpus, RowSets& copies) {
  copies = RowSets(corpus.size());
  CopyFinder finder(corpus, copies);
  co_yield finder.run();
}

TEXTLOGIT_COLD std::vector<std::uint32_t> joinGroups(const RowSets& copies,
                                                     std::span<const std::uint32_t> groups) {
  // Once a set holds most rows, groups are linked afresh, up to one row in this many. Fewer keeps
  // more copies together, and makes the folds less even.
  constexpr std::size_t kRowsPerLinkedRow = 20;
  const std::size_t rows = groups.size();
  RowSets grouped(rows);
  KeyTable numbers;
  std::vector<std::uint32_t> firstRows{0};
  for (std::uint32_t row = 0; row < rows; ++row) {
    if (groups[row] == 0) continue;
    const std::uint32_t number = numbers.insert(extendKey(kEmptyKey, groups[row]));
    if (number == firstRows.size()) firstRows.push_back(row);
    grouped.join(firstRows[number], row);
  }
  RowSets chained = grouped;
  if (linkCopies(copies, rows, chained) <= rows / 2) return chained.firsts();
  linkCopies(copies, rows / kRowsPerLinkedRow, grouped);
  return grouped.firsts();
}

}  // namespace textlogit
