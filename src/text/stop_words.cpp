#include "text/stop_words.hpp"

#include <bit>
#include <utility>

namespace textlogit {
namespace {

/// Each word is followed by a space.
constexpr std::string_view kEnglishWords =
    "i me my myself we our ours ourselves you you're you've you'll you'd your yours yourself "
    "yourselves he him his himself she she's her hers herself it it's its itself they them their "
    "theirs themselves what which who whom this that that'll these those am is are was were be "
    "been being have has had having do does did doing a an the and but if or because as until "
    "while of at by for with about against between into through during before after above below "
    "to from up down in out on off over under again further then once here there when where why "
    "how all any both each few more most other some such no nor not only own same so than too "
    "very s t can will just don don't should should've now d ll m o re ve y ain aren aren't "
    "couldn couldn't didn didn't doesn doesn't hadn hadn't hasn hasn't haven haven't isn isn't "
    "ma mightn mightn't mustn mustn't needn needn't shan shan't shouldn shouldn't wasn wasn't "
    "weren weren't won won't wouldn wouldn't ";

constexpr std::string_view kPunctuation = R"(!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)";

/// FNV-1a.
std::uint32_t hashOf(std::string_view word) {
  std::uint32_t hash = 2166136261U;
  for (const char byte : word) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return hash ^ hash >> 16;
}

}  // namespace

std::vector<std::string> englishStopWords() {
  std::vector<std::string> words;
  for (std::string_view rest = kEnglishWords; !rest.empty();) {
    words.emplace_back(rest.substr(0, rest.find(' ')));
    rest.remove_prefix(words.back().size() + 1);
  }
  for (std::size_t start = 0; start < kPunctuation.size(); ++start) {
    for (std::size_t length = 1; start + length <= kPunctuation.size(); ++length) {
      words.emplace_back(kPunctuation.substr(start, length));
    }
  }
  return words;
}

WordSet::WordSet(std::vector<std::string> words)
    : words_(std::move(words)), slots_(std::bit_ceil(4 * words_.size() + 1)) {
  for (std::uint32_t i = 0; i < words_.size(); ++i) slots_[find(words_[i])] = i + 1;
}

std::size_t WordSet::find(std::string_view word) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = hashOf(word) & mask;
  while (slots_[slot] != 0 && words_[slots_[slot] - 1] != word) slot = (slot + 1) & mask;
  return slot;
}

}  // namespace textlogit
