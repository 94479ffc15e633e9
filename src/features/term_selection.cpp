#include "features/term_selection.hpp"

#include <algorithm>

#include "common/cold.hpp"

namespace textlogit {
namespace {

/// A word goes before this many times its coverage in other terms, which mostly repeat what its
/// own weight can say. Much higher, and scripts without spaces lose their n-grams to rare runs.
constexpr float kWordPriority = 16;
/// What a word's count is lowered by, since one that came once may not come again.
constexpr float kDiscount = 0.75F;

/// How many labels' worth of rows each term occurs in.
struct Coverage {
  std::vector<float> words, phrases, grams;
};

TEXTLOGIT_COLD Coverage measureCoverage(const Corpus& corpus, const IndexLists& gramsOfWords,
                                        const IndexLists& labels, const TermCounts& counts) {
  Coverage coverage{std::vector<float>(counts.words.size()),
                    std::vector<float>(counts.phrases.size()),
                    std::vector<float>(counts.grams.size())};
  const std::vector<std::uint32_t> rowsOfLabels = countItems(labels);
  for (std::size_t row = 0; row < corpus.size(); ++row) {
    float share = 1 / static_cast<float>(corpus.size());
    for (const std::uint32_t label : labels[row]) {
      share += 1 / static_cast<float>(rowsOfLabels[label]);
    }
    for (const std::uint32_t word : corpus.words[row]) coverage.words[word] += share;
    for (const std::uint32_t phrase : corpus.phrases[row]) coverage.phrases[phrase] += share;
  }
  for (std::size_t word = 0; word < counts.words.size(); ++word) {
    for (const std::uint32_t gram : gramsOfWords[word])
      coverage.grams[gram] += coverage.words[word];
    const auto count = static_cast<float>(std::max(counts.words[word], 1U));
    coverage.words[word] *= kWordPriority * (count - kDiscount) / count;
  }
  return coverage;
}

/// Leaves out the terms whose `merits` are below `least`, and returns how many remain.
template <class Merit>
std::size_t keepFrom(Merit least, const std::vector<Merit>& merits,
                     std::vector<std::uint32_t>& counts) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    counts[i] = merits[i] < least ? 0 : counts[i];
    kept += static_cast<std::size_t>(counts[i] != 0);
  }
  return kept;
}

}  // namespace

TEXTLOGIT_COLD TermCounts selectTerms(const Corpus& corpus, const IndexLists& gramsOfWords,
                                      const IndexLists& labels, std::uint32_t leastCount,
                                      std::size_t most) {
  TermCounts counts{corpus.wordCounts(),
                    countItems(corpus.phrases, corpus.vocabulary.phrases.size()),
                    std::vector<std::uint32_t>(corpus.vocabulary.grams.size())};
  longLoop(0, counts.words.size(), [&](std::size_t word) {
    for (const std::uint32_t gram : gramsOfWords[word]) counts.grams[gram] += counts.words[word];
    return 4 * gramsOfWords[word].size();
  });
  if (corpus.settings.wordNgrams.min != 1) counts.words.assign(counts.words.size(), 0);
  std::size_t kept = keepFrom(1U, counts.words, counts.words) +
                     keepFrom(leastCount, counts.phrases, counts.phrases) +
                     keepFrom(leastCount, counts.grams, counts.grams);
  if (kept <= most) return counts;

  const Coverage coverage = measureCoverage(corpus, gramsOfWords, labels, counts);
  for (float least = 1 / static_cast<float>(corpus.size()); kept > most;) {
    least *= 1.2F;
    kept = keepFrom(least, coverage.words, counts.words) +
           keepFrom(least, coverage.phrases, counts.phrases) +
           keepFrom(least, coverage.grams, counts.grams);
  }
  return counts;
}

}  // namespace textlogit
