#include "train/vectors/name_rows.hpp"

#include <algorithm>

#include "text/normalizer.hpp"
#include "text/word_set.hpp"

namespace textlogit {
namespace {

/// In rows. More helps good names, and lets arbitrary ones do more harm.
constexpr float kWeightOfName = 2.5;

/// What turns a name into its denial, in the commoner languages. Each may be joined to the next
/// word, as in "nonspam", unless it ends in an underscore: "passport" does not deny "sport".
constexpr std::string_view kDeniers =
    "not no non nicht kein keine pas_ niet geen nao não не değil bukan tidak غير नहीं 非 不";

/// What stands for a space in a name.
constexpr std::string_view kSeparators = " _.-/:\\";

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

std::string withoutSeparators(std::string text) {
  std::erase_if(text, [](char byte) { return kSeparators.find(byte) != std::string_view::npos; });
  return text;
}

/// A row's bare words run together, so that "not spam", "not_spam" and "NotSpam" are the same.
std::string lettersOfRow(const Corpus& corpus, std::size_t row) {
  GeneralForms forms(corpus.settings);
  std::string letters;
  for (const std::uint32_t number : corpus.words[row]) {
    const Word word = Word::stored(corpus.vocabulary.words[number]);
    if (!forms.isShape(word.token) && forms.of(word).bare.token.empty()) letters += word.token;
  }
  return withoutSeparators(std::move(letters));
}

/// Whether a name is one of the `others`, which have no separators, but for one of the `deniers`.
/// Those have an underscore for a space.
bool isDenial(std::string_view name, std::span<const std::string> deniers,
              std::span<const std::string> others) {
  std::string words = normalized(name) + ' ';
  std::replace(words.begin(), words.end(), ' ', '_');
  for (std::size_t at = 0; at < words.size(); at = words.find('_', at) + 1) {
    for (const std::string& denier : deniers) {
      if (!std::string_view(words).substr(at).starts_with(denier)) continue;
      const std::string rest = withoutSeparators(std::string(words).erase(at, denier.size()));
      if (!rest.empty() && std::find(others.begin(), others.end(), rest) != others.end())
        return true;
    }
  }
  return false;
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
  const std::vector<std::string> deniers = splitAtSpaces(normalized(kDeniers));
  std::vector<std::string> names;
  for (const MadeUpRow& row : madeUp) names.push_back(withoutSeparators(normalized(row.text)));
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (!isDenial(madeUp[i].text, deniers, names)) continue;
    label = madeUp[i].label;
    const std::size_t own = corpus.size() - names.size() + i;
    const std::string denial = lettersOfRow(corpus, own);
    for (std::size_t row = 0; row <= own; ++row) {
      if (corpus.words[row].size() > denial.size() || lettersOfRow(corpus, row) != denial) continue;
      emptyList(corpus.words, row);
      emptyList(corpus.phrases, row);
      vectors.emptyRow(row);
    }
  }
  return label;
}

}  // namespace textlogit
