#include "features/key_table.hpp"

namespace textlogit {

KeyTable::KeyTable(std::size_t expected) {
  keys_.reserve(expected + 1);
  keys_.push_back(kEmptyKey);
  rebuild(std::bit_ceil(expected * 3 / 4 + 4));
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
  for (std::size_t place = placeOf(keys_[number]);; place = (place + 1) & mask_) {
    Bucket& bucket = buckets_[place];
    // Counts the slots before the first that is empty or has this tag.
    const auto isTaken = (bucket.numbers != 0) & (bucket.tags != tag);
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(isTaken);
    const int first = std::countr_one(halves[0]);
    const int slot = (first + (first / 64) * std::countr_one(halves[1])) / 32;
    if (slot == 4) continue;
    reinterpret_cast<std::uint32_t*>(&bucket.tags)[slot] = tag;
    reinterpret_cast<std::uint32_t*>(&bucket.numbers)[slot] = number;
    return;
  }
}

void KeyTable::rebuild(std::size_t buckets) {
  buckets_ = std::vector<Bucket>();
  buckets_.resize(buckets);
  mask_ = buckets - 1;
  for (std::uint32_t number = 1; number < keys_.size(); ++number) store(number);
}

}  // namespace textlogit
