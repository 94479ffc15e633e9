#include "model/folded_words.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/cold.hpp"
#include "common/scratch.hpp"

namespace textlogit {
namespace {

/// The room for rows, in lanes: this many for any model, and this many more for each weight. More
/// room would spare folding words again, at the cost of memory.
constexpr std::size_t kLeastLanes = 1 << 14;
constexpr std::size_t kLanesPerWeight = 4;
/// About as many as the terms of a table get.
constexpr std::size_t kWeightsOfVectors = 1 << 17;
/// There is no call for more rows than the model's words and this many others.
constexpr std::size_t kMostUnknownWords = 1 << 15;
/// A text is summed in pieces of this many words, whose rows must all be there at once.
constexpr std::size_t kPiece = 512;

std::size_t mostRowsFor(const Parameters& model, bool hasVectors, std::size_t lanes) {
  const std::size_t weights = model.words.rows.items.size() + model.grams.rows.items.size() +
                              (hasVectors ? kWeightsOfVectors : 0);
  return kPiece + std::min(model.words.size() + kMostUnknownWords,
                           (kLeastLanes + kLanesPerWeight * weights) / lanes);
}

}  // namespace

TEXTLOGIT_COLD FoldedWords::FoldedWords(const Parameters& model, const TermIndex& index,
                                        VectorTerms* vectorTerms)
    : model_(model),
      index_(index),
      vectorTerms_(vectorTerms),
      met_(model.words.size()),
      rows_(lanesFor(model.outputs() + 1)),
      mostRows_(mostRowsFor(model, vectorTerms != nullptr, width())),
      forms_(model.settings),
      cutter_(model.settings) {}

std::size_t FoldedWords::add(const TextReader& text, Lane* sum) {
  std::array<std::uint32_t, kPiece> numbers;
  std::size_t known = 0;
  for (std::size_t start = 0; start < text.size(); start += kPiece) {
    const std::size_t size = std::min(kPiece, text.size() - start);
    const Key* const keys = text.wordKeys().data() + start;
    const std::uint8_t* const counts = text.wordCounts() + start;
    makeRoom(size);
    met_.findAll(keys, size, numbers.data());
    for (std::size_t i = 0; i < size; ++i) {
      std::uint32_t number = numbers[i];
      if (number == 0) [[unlikely]] {
        number = fold(text.wordAt(start + i), keys[i]);
      }
      known += isKnown_[number];
      // A word that does not count gets the empty row, so that no branch waits for it.
      numbers[i] = counts[i] * number;
    }
    rows_.add(numbers.data(), size, sum);
  }
  return known;
}

const float* FoldedWords::rowOf(Word word, Key key) {
  makeRoom(1);
  return floatsOf(rows_[fold(word, key)]);
}

void FoldedWords::makeRoom(std::size_t words) {
  if (met_.size() + words > mostRows_) met_.clear();
}

/// The word's number, after folding it if it has none.
std::uint32_t FoldedWords::fold(Word word, Key key) {
  if (const std::uint32_t number = met_.find(key); number != 0) return number;
  const std::uint32_t number = met_.size() + 1;
  rows_.makeRoomFor(number);
  Lane* const row = rows_[number];
  std::fill_n(row, width(), Lane{});
  bool isKnown =
      forms_.mayHaveAny(word.token) ? addWithForms(word, key, row) : addWord(word, key, {}, row);
  if (vectorTerms_ != nullptr) isKnown |= addVectorTerms(word, row);
  roomIn(isKnown_, number + 1).back() = static_cast<std::uint8_t>(isKnown);
  // Listed last, so that running out of memory leaves no row half folded.
  return met_.append(key);
}

bool FoldedWords::addWithForms(const Word& word, Key key, Lane* row) {
  const GeneralForms::Forms forms = forms_.of(word);
  bool isKnown = addWord(word, key, forms.bare.token, row);
  for (const Word* form : {&forms.bare, &forms.shape, &forms.roughShape}) {
    if (!form->token.empty()) isKnown |= addWord(*form, form->key(), {}, row);
  }
  return isKnown;
}

/// Adds a word's own weights, its n-grams' and its squared norm. Returns whether it is known.
bool FoldedWords::addWord(const Word& word, Key key, std::string_view bare, Lane* row) {
  const float squaredNorm = cutter_.cut(word, bare);
  // The look-ups stand together and take no branch, so that their cache misses overlap.
  const std::uint32_t known =
      index_.words.placeOf(key) | index_.words.placeOf(toggleScope(key, word.scope));
  if (cutter_.hasMore()) [[unlikely]] {
    addGramsOfLongWord(row);
  } else {
    index_.grams.add(cutter_.keys().data(), cutter_.keys().size(), row);
  }
  index_.words.add(&key, 1, row);
  floatsOf(row)[model_.outputs()] += squaredNorm;
  return known != 0;
}

/// Returns whether the word has any.
bool FoldedWords::addVectorTerms(Word word, Lane* row) {
  const std::span<const std::uint32_t> terms =
      vectorTerms_->finder().termsOf(forms_.of(word).bareOr(word), vectorTerms_);
  for (const std::uint32_t term : terms) addEntries(vectorTerms_->rowOf(term), row);
  return !terms.empty();
}

/// Repeats are told among the model's n-grams, so the memory does not grow with the word.
TEXTLOGIT_COLD void FoldedWords::addGramsOfLongWord(Lane* row) {
  std::vector<std::uint8_t> isAdded(model_.grams.size());
  for (;; cutter_.cutMore()) {
    for (const Key key : cutter_.keys()) {
      const std::uint32_t gram = index_.grams.find(key);
      if (std::exchange(isAdded[gram], 1) == 0) addEntries(model_.grams.rows[gram], row);
    }
    if (!cutter_.hasMore()) return;
  }
}

}  // namespace textlogit
