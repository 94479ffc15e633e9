#include "train/vectors/name_rows.hpp"

#include <algorithm>

#include "text/normalizer.hpp"
#include "text/word_set.hpp"

namespace textlogit {
namespace {

/// In rows. More helps good names, and lets arbitrary ones do more harm.
constexpr float kWeightOfName = 2.5;

/// What turns a name into its denial, before or after it, in the commoner languages.
constexpr std::string_view kDeniers =
    "not no non nicht kein keine pas niet geen nao não не değil bukan tidak غير नहीं 非 不";

/// What stands for a space in a name.
constexpr std::string_view kSeparators = "_.-/:\\";

bool isLower(char byte) { return byte >= 'a' && byte <= 'z'; }
bool isUpper(char byte) { return byte >= 'A' && byte <= 'Z'; }

/// Takes a string in JSON. The escapes of quotes and white space become spaces.
std::string wordsOf(std::string_view label) {
  std::string words;
  for (std::size_t at = 1; at + 1 < label.size(); ++at) {
    const char byte = label[at];
    const bool endsInitials = isUpper(label[at - 1]) && isLower(label[at + 1]) &&
                              isLower(label[std::min(at + 2, label.size() - 1)]);
    if (isUpper(byte) && (isLower(label[at - 1]) || endsInitials)) words += ' ';
    words += kSeparators.find(byte) == std::string_view::npos ? byte : ' ';
    if (byte == '\\') ++at;
  }
  return words;
}

/// In lower case, and without spaces.
std::string lettersOf(std::string_view words) {
  std::string letters = normalized(words);
  letters.erase(std::remove(letters.begin(), letters.end(), ' '), letters.end());
  return letters;
}

/// A row's words run together, so that "not spam", "not_spam" and "NotSpam" are the same.
std::string lettersOfRow(const Corpus& corpus, std::size_t row) {
  std::string letters;
  for (const std::uint32_t word : corpus.words[row]) {
    const std::string_view token = Word::stored(corpus.vocabulary.words[word]).token;
    if (kSeparators.find(token.front()) == std::string_view::npos) letters += token;
  }
  return letters;
}

/// All three are as `lettersOf` gives them.
bool isDenial(std::string_view name, std::string_view denier, std::span<const std::string> names) {
  if (name.size() <= denier.size()) return false;
  if (name.starts_with(denier)) {
    name.remove_prefix(denier.size());
  } else if (name.ends_with(denier)) {
    name.remove_suffix(denier.size());
  } else {
    return false;
  }
  return std::find(names.begin(), names.end(), name) != names.end();
}

}  // namespace

void addNameRows(std::span<const std::string> labels, std::size_t first,
                 std::optional<std::uint32_t> fallback, std::vector<MadeUpRow>& added) {
  for (auto label = static_cast<std::uint32_t>(first); label < labels.size(); ++label) {
    if (label == fallback || !labels[label].starts_with('"')) continue;
    std::string words = wordsOf(labels[label]);
    // A letter only numbers its label, and "a" would claim every text with that article.
    if (words.size() == 1 && (isLower(words[0]) || isUpper(words[0]))) continue;
    added.push_back({std::move(words), label, kWeightOfName});
  }
}

std::optional<std::uint32_t> emptyDenials(std::span<const MadeUpRow> madeUp, Corpus& corpus,
                                          RowVectors& vectors) {
  std::optional<std::uint32_t> label;
  std::vector<std::string> names;
  for (const MadeUpRow& row : madeUp) names.push_back(lettersOf(row.text));
  for (const std::string& denier : splitAtSpaces(normalized(kDeniers))) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (!isDenial(names[i], denier, names)) continue;
      label = madeUp[i].label;
      const std::size_t own = corpus.size() - names.size() + i;
      const std::string denial = lettersOfRow(corpus, own);
      for (std::size_t row = 0; row <= own; ++row) {
        if (corpus.words[row].size() > denial.size() || lettersOfRow(corpus, row) != denial)
          continue;
        emptyList(corpus.words, row);
        emptyList(corpus.phrases, row);
        vectors.emptyRow(row);
      }
    }
  }
  return label;
}

}  // namespace textlogit
