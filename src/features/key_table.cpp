#include "features/key_table.hpp"

#include <array>
#include <bit>

namespace textlogit {
namespace {

/// Set in a bucket's last number once a key has had to go on to the next bucket.
constexpr std::uint32_t kOverflow = 1U << 31;

std::size_t placeOf(Key key, std::uint64_t buckets) {
  return static_cast<std::size_t>((key >> 32) * buckets >> 32);
}

}  // namespace

/// The key's number or 0, with the bucket's overflow bit. So only `kOverflow` means "look further".
[[gnu::always_inline]] inline std::uint32_t KeyTable::Bucket::find(Key key) const {
  const Slots matches = std::bit_cast<Slots>(tags == static_cast<std::uint32_t>(key));
  Slots found = numbers & (matches | kOverflow);
  found |= __builtin_shufflevector(found, found, 2, 3, 0, 1);
  found |= __builtin_shufflevector(found, found, 1, 0, 3, 2);
  return found[0];
}

KeyTable::KeyTable(std::size_t expected) {
  keys_.reserve(expected + 1);
  keys_.push_back(kEmptyKey);
  rebuild(expected * 5 / 8 + 4);
}

std::uint32_t KeyTable::find(Key key) const {
  for (std::size_t place = placeOf(key, buckets_.size());; place = after(place)) {
    const std::uint32_t found = buckets_[place].find(key);
    if (found != kOverflow) return found & ~kOverflow;
  }
}

void KeyTable::findAll(std::span<const Key> keys, std::uint32_t* numbers) const {
  const Bucket* buckets = buckets_.data();
  const std::uint64_t size = buckets_.size();
  for (const Key key : keys) {
    const std::uint32_t found = buckets[placeOf(key, size)].find(key);
    if (found == kOverflow) [[unlikely]] {
      *numbers++ = find(key);
    } else {
      *numbers++ = found & ~kOverflow;
    }
  }
}

std::uint32_t KeyTable::insert(Key key) {
  const std::uint32_t number = find(key);
  return number != 0 ? number : append(key);
}

std::uint32_t KeyTable::append(Key key) {
  keys_.push_back(key);
  store(size());
  // A small table takes long strides, to be rebuilt less often.
  constexpr std::size_t kSmall = 1 << 17;
  const std::size_t buckets = buckets_.size();
  if (keys_.size() > 3 * buckets) rebuild(buckets * (buckets < kSmall ? 4 : 2));
  return size();
}

void KeyTable::store(std::uint32_t number) {
  const auto tag = static_cast<std::uint32_t>(keys_[number]);
  for (std::size_t place = placeOf(keys_[number], buckets_.size());; place = after(place)) {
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
  buckets_ = std::vector<Bucket>();
  buckets_.resize(buckets);
  for (std::uint32_t number = 1; number < keys_.size(); ++number) store(number);
}

}  // namespace textlogit
