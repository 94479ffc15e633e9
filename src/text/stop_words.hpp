#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace textlogit {

/// NLTK's 179 English stop words, and every substring of Python's `string.punctuation`.
std::vector<std::string> englishStopWords();

/// A fixed set of words, quick to ask.
class WordSet {
 public:
  explicit WordSet(std::vector<std::string> words = {});

  [[nodiscard]] bool empty() const { return words_.empty(); }
  [[nodiscard]] bool contains(std::string_view word) const { return slots_[find(word)] != 0; }

 private:
  /// The slot that holds `word`, or the free slot where it belongs.
  [[nodiscard]] std::size_t find(std::string_view word) const;

  std::vector<std::string> words_;
  /// An open-addressed table of positions in `words_`, counted from 1.
  std::vector<std::uint32_t> slots_;
};

}  // namespace textlogit
