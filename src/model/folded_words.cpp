#include "model/folded_words.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/cold.hpp"
#include "text/ascii.hpp"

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
/// Room is made for a whole text only if this many would fit. Fewer would drop the rows too often.
constexpr std::size_t kLongTextsInRoom = 8;
/// More would grow the room less often, and leave more of it unused.
constexpr std::size_t kSpareRows = 64;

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

std::size_t FoldedWords::add(TextReader& text, Lane* sum) {
  // The marks tell repeats, unless the text is so long that they may be dropped on the way.
  const bool keepsMarks = text.size() <= std::max(kPiece, mostRows_ / kLongTextsInRoom);
  if (!keepsMarks) text.count();
  const std::uint32_t present = nextMark();
  const std::uint32_t leastMarkOfRepeat = model_.settings.rawCounts ? UINT32_MAX : present;
  std::array<std::uint32_t, kPiece> numbers;
  std::size_t known = 0;
  std::uint32_t before = 1;
  std::uint32_t leastOfNeighbours = 1;
  for (std::size_t start = 0; start < text.size(); start += kPiece) {
    const std::span piece(numbers.data(), std::min(kPiece, text.size() - start));
    if (start == 0 || !keepsMarks) makeRoom(keepsMarks ? text.size() : piece.size());
    findRows(text, start, piece);
    Mark* const marks = marks_.data();
    for (std::uint32_t& number : piece) {
      const std::uint32_t mark = marks[number];
      known += mark & 1;
      marks[number] = static_cast<Mark>(present | (mark & 1));
      // A word that does not count gets the empty row, so that no branch waits for it.
      number &= -static_cast<std::uint32_t>(mark < leastMarkOfRepeat);
      leastOfNeighbours = std::min(leastOfNeighbours, std::exchange(before, number) | number);
    }
    for (std::size_t i = 0; !keepsMarks && i < piece.size(); ++i) {
      piece[i] *= text.wordCounts()[start + i];
    }
    rows_.add(piece.data(), piece.size(), sum);
  }
  if (keepsMarks) text.countPhrases(leastOfNeighbours == 0);
  return known;
}

[[gnu::always_inline]] inline void FoldedWords::findRows(const TextReader& text, std::size_t start,
                                                         std::span<std::uint32_t> numbers) {
  const Key* const keys = text.wordKeys().data() + start;
  std::size_t missing = met_.findAll(keys, numbers.size(), numbers.data());
  for (std::size_t i = 0; missing > 0; --missing) {
    while (numbers[i] != 0) ++i;
    numbers[i] = fold(text.wordAt(start + i), keys[i]);
  }
}

FoldedWords::Mark FoldedWords::nextMark() {
  if (lastMark_ == UINT16_MAX - 1) {
    for (Mark& mark : marks_) mark &= 1;
    lastMark_ = 0;
  }
  return lastMark_ += 2;
}

const float* FoldedWords::rowOf(Word word, Key key) {
  makeRoom(1);
  return floatsOf(rows_[fold(word, key)]);
}

void FoldedWords::makeRoom(std::size_t words) {
  if (met_.size() + words > mostRows_) met_.clear();
  if (met_.size() + words < marks_.size()) return;
  const auto size = static_cast<std::uint32_t>(met_.size() + words + kSpareRows);
  rows_.makeRoomFor(size);
  marks_.resize(size);
}

/// The word's number, after folding it if it has none.
std::uint32_t FoldedWords::fold(const Word& word, Key key) {
  if (const std::uint32_t number = met_.find(key); number != 0) return number;
  const std::uint32_t number = met_.size() + 1;
  Lane* const row = rows_[number];
  clearChunks(row, width() * sizeof(Lane));
  bool isKnown =
      forms_.mayHaveAny(word.token) ? addWithForms(word, key, row) : addWord(word, key, {}, row);
  if (vectorTerms_ != nullptr) isKnown |= addVectorTerms(word, row);
  marks_[number] = static_cast<Mark>(isKnown);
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
  // Its cache misses pass while the word is cut.
  const std::uint32_t place = index_.words.placeOf(key);
  const float squaredNorm = cutter_.cut(word, bare);
  if (cutter_.hasMore()) [[unlikely]] {
    addGramsOfLongWord(row);
  } else {
    index_.grams.add(cutter_.keys().data(), cutter_.keys().size(), row);
  }
  index_.words.addAt(place, row);
  floatsOf(row)[model_.outputs()] += squaredNorm;
  if (word.scope == Scope::kPlain) return place != 0;
  return (place | index_.words.placeOf(toggleScope(key, word.scope))) != 0;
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
