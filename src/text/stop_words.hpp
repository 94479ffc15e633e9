#pragma once

#include <string>
#include <vector>

namespace textlogit {

/// NLTK's 179 English stop words, and every substring of Python's `string.punctuation`.
std::vector<std::string> englishStopWords();

}  // namespace textlogit
