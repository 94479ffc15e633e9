#include "features/gram_cutter.hpp"

#include <array>

#include "common/scratch.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

/// Bounds the memory that a word can take. No token of edition 2 is longer.
constexpr std::size_t kBytesAtOnce = 4096;

constexpr std::uint64_t kBase = 0xD6E8FEB86659FD93ULL;
constexpr auto kPowers = [] {
  std::array<std::uint64_t, NgramRange::kLongest + 1> powers{1};
  for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * kBase;
  return powers;
}();

constexpr std::uint64_t extendHash(std::uint64_t hash, char32_t character) {
  return (hash + character + 1) * kBase;
}
constexpr Key keyOfHash(std::uint64_t hash) { return hash ^ (hash >> 32); }

/// False for nearly all short lists without a repeat: a Bloom filter, which stays in registers.
bool mayRepeat(std::span<const Key> keys) {
  std::array<std::uint64_t, 3> filters{};
  std::uint64_t found = 0;
  for (Key key : keys) {
    std::uint64_t isInAll = 1;
#pragma GCC unroll 3
    for (std::uint64_t& filter : filters) {
      isInAll &= filter >> key % 64;
      filter |= std::uint64_t{1} << key % 64;
      key /= 64;
    }
    found |= isInAll;
  }
  return found != 0;
}

}  // namespace

float GramCutter::measure(Word word, std::string_view bare) const {
  if (forms_.isShape(word.token)) {
    return word.token.ends_with('+') ? kRoughShapeSquaredNorm : kShapeSquaredNorm;
  }
  std::size_t length = 2;
  for (const char byte : bare.empty() ? word.token : bare) length += isContinuation(byte) ? 0 : 1;
  const float squaredNorm = kOwnSquaredNorm + static_cast<float>(countGrams(length));
  return bare.empty() ? squaredNorm : kAccentShare * squaredNorm;
}

std::size_t GramCutter::countGrams(std::size_t length) const {
  if (range_.max == 0 || length < range_.min) return 0;
  const std::size_t longest = std::min<std::size_t>(range_.max, length);
  return (longest - range_.min + 1) * (2 * length + 2 - range_.min - longest) / 2;
}

void GramCutter::cutPart(std::string_view part, bool isFirst) {
  const std::size_t bytes = std::min(part.size(), kBytesAtOnce);
  char32_t* const characters = roomIn(characters_, bytes + 2).data();
  std::uint64_t* const prefixes = roomIn(prefixes_, bytes + 3).data();
  std::size_t length = 0;
  std::uint64_t hash = 0;
  const auto add = [&](char32_t character) {
    characters[length] = character;
    prefixes[++length] = hash = extendHash(hash, character);
  };
  if (isFirst) add(U' ');
  std::size_t at = 0;
  while (at < bytes) add(decodeUtf8(part, at));
  if (at == part.size()) {
    add(U' ');
  } else {
    // The next part overlaps this one, so that no n-gram falls between them.
    for (std::size_t i = 0; i < range_.max; ++i) at = startOfPrevious(part, at);
  }
  rest_ = {part.data() + at, part.size() - at};
  length_ = length;
  grams_ = countGrams(length);
  if (grams_ == 0) return;

  Key* next = roomIn(keys_, grams_).data();
  for (std::size_t size = range_.min; size <= range_.max; ++size) {
    const std::uint64_t power = kPowers[size];
    for (std::size_t end = size; end <= length; ++end) {
      *next++ = keyOfHash(prefixes[end] - prefixes[end - size] * power);
    }
  }
  blankRepeats();
}

[[gnu::always_inline]] inline void GramCutter::blankRepeats() {
  // A longer n-gram can repeat only if one of the shortest does.
  if (!mayRepeat({keys_.data(), length_ - range_.min + 1})) return;
  std::uint8_t* const isFirst = roomIn(isFirst_, grams_).data();
  repeats_.markFirsts(keys_.data(), grams_, isFirst);
  for (std::size_t i = 0; i < grams_; ++i) keys_[i] = isFirst[i] != 0 ? keys_[i] : kEmptyKey;
}

void GramCutter::store(std::size_t gram, Strings& texts) const {
  std::size_t size = range_.min;
  for (; gram + size > length_; ++size) gram -= length_ - size + 1;
  for (const char32_t character : std::span(characters_).subspan(gram, size)) {
    std::array<char, kMaxUtf8Length> bytes{};
    for (const char byte : std::span(bytes).first(encodeUtf8(character, bytes.data()))) {
      texts.items.push_back(byte);
    }
  }
  texts.endList();
}

Key gramKey(std::string_view gram) {
  std::uint64_t hash = 0;
  for (std::size_t at = 0; at < gram.size();) hash = extendHash(hash, decodeUtf8(gram, at));
  return keyOfHash(hash);
}

}  // namespace textlogit
