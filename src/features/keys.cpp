#include "features/keys.hpp"

#include <string>

namespace textlogit {

Key keyOf(std::string_view word) {
  constexpr std::size_t kShort = 48;
  std::array<char, kShort + TokenList::kPadding> room{};
  std::string moreRoom;
  char* padded = room.data();
  if (word.size() > kShort) {
    moreRoom.resize(word.size() + TokenList::kPadding);
    padded = moreRoom.data();
  }
  word.copy(padded, word.size());
  return keyOfPadded({padded, word.size()});
}

}  // namespace textlogit
