#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace textlogit {

/// The words of a list that is written as one text.
std::vector<std::string> splitAtSpaces(std::string_view words);

/// A fixed set of words, quick to ask about tokens: in WebAssembly, with the English stop words,
/// twice as quick as std::unordered_set.
class WordSet {
 public:
  explicit WordSet(std::vector<std::string> words = {});

  [[nodiscard]] bool empty() const { return words_.empty(); }

  /// Eight bytes from the start of `token` must be readable, as they are in a `TokenList`.
  [[nodiscard]] bool contains(std::string_view token) const;

 private:
  struct Slot {
    /// 0 in a free slot.
    std::uint64_t key = 0;
    std::size_t word = 0;
  };

  /// The slot that holds `token`, or the free slot where it belongs.
  [[nodiscard]] std::size_t find(std::string_view token, std::uint64_t key) const;

  std::vector<std::string> words_;
  std::vector<Slot> slots_;
};

}  // namespace textlogit
