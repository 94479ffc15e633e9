#include "features/key_table.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "common/cold.hpp"

namespace textlogit {

KeyTable::KeyTable(std::size_t expected) {
  keys_.reserve(expected + 1);
  keys_.push_back(kEmptyKey);
  rebuild(expected * 5 / 8 + 4);
}

std::uint32_t KeyTable::findOverflowed(Key key) const {
  for (std::size_t place = after(placeOf(key));; place = after(place)) {
    const std::uint32_t found = buckets_[place].find(key);
    if (found != kOverflow) return found & ~kOverflow;
  }
}

std::size_t KeyTable::findAll(const Key* keys, std::size_t count,
                              std::uint32_t* __restrict numbers) const {
  std::size_t missing = 0;
  for (const Key key : std::span(keys, count)) {
    missing += static_cast<std::size_t>((*numbers++ = find(key)) == 0);
  }
  return missing;
}

TEXTLOGIT_COLD Steps KeyTable::assign(std::span<const Key> keys) {
  *this = KeyTable(keys.size());
  co_yield pacedLoop(1, keys.size(), [&](std::size_t i) {
    append(keys[i]);
    return workOfTerm(0);
  });
}

void KeyTable::clear() {
  keys_.resize(1);
  std::fill(buckets_.begin(), buckets_.end(), Bucket{});
}

std::uint32_t KeyTable::insert(Key key) {
  const std::uint32_t number = find(key);
  return number != 0 ? number : append(key);
}

std::uint32_t KeyTable::append(Key key) {
  // A small table takes long strides, to be rebuilt less often.
  constexpr std::size_t kSmall = 1 << 17;
  const std::size_t buckets = buckets_.size();
  if (keys_.size() >= 3 * buckets) rebuild(buckets * (buckets < kSmall ? 4 : 2));
  keys_.push_back(key);
  store(size());
  return size();
}

void KeyTable::store(std::uint32_t number) {
  const auto tag = static_cast<std::uint32_t>(keys_[number]);
  for (std::size_t place = placeOf(keys_[number]);; place = after(place)) {
    Bucket& bucket = buckets_[place];
    auto* numbers = reinterpret_cast<std::uint32_t*>(&bucket.numbers);
    // Counts the slots before the first that is empty or has this tag.
    const auto isTaken = (bucket.numbers != 0) & (bucket.tags != tag);
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(isTaken);
    const int first = std::countr_one(halves[0]);
    const int slot = (first + (first / 64) * std::countr_one(halves[1])) / 32;
    if (slot < 4) {
      reinterpret_cast<std::uint32_t*>(&bucket.tags)[slot] = tag;
      numbers[slot] = number | (numbers[slot] & kOverflow);
      return;
    }
    numbers[3] |= kOverflow;
  }
}

void KeyTable::rebuild(std::size_t buckets) {
  buckets_ = std::vector<Bucket>(buckets);
  for (std::uint32_t number = 1; number < keys_.size(); ++number) store(number);
}

}  // namespace textlogit
