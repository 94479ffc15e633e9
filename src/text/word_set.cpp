#include "text/word_set.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "common/cold.hpp"

namespace textlogit {
namespace {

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

TEXTLOGIT_COLD std::vector<std::string> splitAtSpaces(std::string_view words) {
  std::vector<std::string> list;
  for (std::size_t start = 0; start < words.size();) {
    const std::size_t end = std::min(words.find(' ', start), words.size());
    list.emplace_back(words.substr(start, end - start));
    start = end + 1;
  }
  return list;
}

TEXTLOGIT_COLD WordSet::WordSet(std::vector<std::string> words)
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
