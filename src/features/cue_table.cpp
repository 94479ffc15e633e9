#include "features/cue_table.hpp"

#include <algorithm>

#include "common/cold.hpp"

namespace textlogit {

TEXTLOGIT_COLD std::uint32_t& CueTable::add(const TokenList& tokens, std::size_t first) {
  Key key = 0;
  std::uint32_t number = 0;
  for (std::size_t i = first; i < tokens.size(); ++i) {
    const Key token = keyOf(tokens[i]);
    number = runs_.insert(key = i == first ? token : joinKeys(key, token));
  }
  longest_ = std::max(longest_, tokens.size() - first);
  values_.resize(runs_.size() + 1);
  return values_[number];
}

Cue CueTable::at(const std::span<const Key>& tokens, std::size_t start) const {
  Cue cue{0, start + 1};
  const std::size_t last = std::min(start + longest_, tokens.size());
  Key key = tokens[start];
  for (std::size_t end = start + 1;; key = joinKeys(key, tokens[end++])) {
    const std::uint32_t number = runs_.find(key);
    if (values_[number] != 0) cue = {values_[number], end};
    if (number == 0 || end == last) return cue;
  }
}

}  // namespace textlogit
