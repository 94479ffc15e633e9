#include "train/vectors/denials.hpp"

#include <algorithm>

#include "text/normalizer.hpp"
#include "text/word_set.hpp"
#include "train/vectors/name_rows.hpp"

namespace textlogit {
namespace {

/// What turns a name into its denial, in the commoner languages. Each may be joined to the next
/// word, as in "nonspam", unless it ends in an underscore: "passport" does not deny "sport".
constexpr std::string_view kDeniers =
    "not no non nicht kein keine pas_ niet geen nao não не değil bukan tidak غير नहीं 非 不";

/// More keeps a denial's words and tone further out of the fit, and lets its pair sway a text
/// more where Naive Bayes is blended in.
constexpr float kScaleOfDenial = 20;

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

/// The row's last pair of words; of its one word and the edge, if it has no more; or 0.
std::uint32_t lastPairOf(const Corpus& corpus, std::size_t row) {
  std::uint32_t last = 0;
  for (const std::uint32_t phrase : corpus.phrases[row]) {
    if (corpus.vocabulary.phrases[phrase].back() != 0) last = phrase;
  }
  return last;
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

void markDenials(std::vector<MadeUpRow>& names) {
  const std::vector<std::string> deniers = splitAtSpaces(normalized(kDeniers));
  std::vector<std::string> others;
  others.reserve(names.size());
  for (const MadeUpRow& row : names) others.push_back(withoutSeparators(normalized(row.text)));
  for (std::size_t i = 0; i < others.size(); ++i) {
    if (!isDenial(names[i].text, deniers, others)) continue;
    names[i].isDenial = true;
    names.push_back({"", names[i].label, names[i].weight});
  }
}

Denials::Denials(std::span<const MadeUpRow> madeUp, const Corpus& corpus,
                 const IndexLists& labels) {
  const auto has = [](std::span<const std::uint32_t> list, std::uint32_t item) {
    return std::find(list.begin(), list.end(), item) != list.end();
  };
  for (std::size_t i = 0; i < madeUp.size(); ++i) {
    if (!madeUp[i].isDenial) continue;
    label_ = madeUp[i].label;
    const std::size_t own = corpus.size() - madeUp.size() + i;
    const std::string denial = lettersOfRow(corpus, own);
    std::vector<std::uint8_t> isOfOthers(corpus.vocabulary.phrases.size());
    for (std::uint32_t row = 0; row < corpus.size(); ++row) {
      if (!has(labels[row], madeUp[i].label)) {
        for (const std::uint32_t phrase : corpus.phrases[row]) isOfOthers[phrase] = 1;
      } else if (corpus.words[row].size() <= denial.size() && lettersOfRow(corpus, row) == denial) {
        rows_.push_back(row);
      }
    }
    while (pairs_.size() < rows_.size()) {
      const std::uint32_t pair = lastPairOf(corpus, rows_[pairs_.size()]);
      pairs_.push_back(isOfOthers[pair] != 0 ? 0 : pair);
    }
  }
}

void Denials::isolate(const FeatureMatrix& matrix, Targets& targets, Choices& choices) const {
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const std::uint32_t column = matrix.columns().ofPhrases[pairs_[i]];
    if (column == 0) {
      targets.weights[rows_[i]] = 0;
      continue;
    }
    for (Prior& prior : choices.priors) {
      prior.scales.resize(matrix.design().columns, 1);
      prior.scales[column] = kScaleOfDenial;
    }
  }
}

}  // namespace textlogit
