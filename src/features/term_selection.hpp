#pragma once

#include <cstdint>
#include <vector>

#include "features/corpus.hpp"

namespace textlogit {

/// For each term of a vocabulary, the number of times that it occurs; 0 for one that is left out.
struct TermCounts {
  std::vector<std::uint32_t> words, phrases, grams;
};

/// The terms that get weights: all words, and the phrases and character n-grams that occur
/// `leastCount` times. Of more than `most`, those go that cover the least of any labels' rows.
TermCounts selectTerms(const Corpus& corpus, const IndexLists& gramsOfWords,
                       const IndexLists& labels, std::uint32_t leastCount, std::size_t most);

}  // namespace textlogit
