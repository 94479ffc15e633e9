#include "text/stop_words.hpp"

#include <bit>
#include <cstring>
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

constexpr std::size_t kKeySize = sizeof(std::uint64_t);

/// Never 0. A word of under eight bytes is its own key, with a 1 above its last byte. A longer
/// word has an FNV-1a hash with the top bit set.
std::uint64_t keyOf(std::string_view token) {
  if (token.size() < kKeySize) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, token.data(), kKeySize);
    const std::uint64_t above = std::uint64_t{1} << (8 * token.size());
    return (bytes & (above - 1)) | above;
  }
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : token) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash | std::uint64_t{1} << 63;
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
  for (std::size_t i = 0; i < words_.size(); ++i) {
    const std::string padded = words_[i] + std::string(kKeySize, '\0');
    const std::uint64_t key = keyOf({padded.data(), words_[i].size()});
    slots_[find(words_[i], key)] = {key, i};
  }
}

bool WordSet::contains(std::string_view token) const {
  return slots_[find(token, keyOf(token))].key != 0;
}

std::size_t WordSet::find(std::string_view token, std::uint64_t key) const {
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  for (std::size_t i = (key ^ key >> 32) * kGoldenRatio >> 32;; ++i) {
    i &= slots_.size() - 1;
    const Slot& slot = slots_[i];
    if (slot.key == 0) return i;
    if (slot.key == key && (token.size() < kKeySize || words_[slot.word] == token)) return i;
  }
}

}  // namespace textlogit
