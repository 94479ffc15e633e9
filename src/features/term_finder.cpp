#include "features/term_finder.hpp"

#include "common/cold.hpp"
#include "common/scratch.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

/// In bytes: four Hangul syllables, or twelve kana. A longer part would be slower to look for.
constexpr std::uint32_t kLongestPart = 36;

/// One copy keeps the engines small.
[[gnu::noinline]] Key keyOfWord(std::string_view word) { return keyOf(word); }

}  // namespace

TEXTLOGIT_COLD Key keyOfTerm(std::string_view name) {
  if (name.ends_with(kPartMark)) name.remove_suffix(1);
  const std::size_t space = name.find(' ');
  const Key first = keyOfWord(name.substr(0, space));
  return space == std::string_view::npos ? first
                                         : joinKeys(first, keyOfWord(name.substr(space + 1)));
}

TEXTLOGIT_COLD std::uint32_t TermFinder::add(std::string_view name) {
  const std::uint32_t number = index_.insert(keyOfTerm(name));
  if (number == isPart_.size()) isPart_.push_back(0);
  if (name.ends_with(kPartMark)) isPart_[number] = 1;
  return number;
}

std::span<const std::uint32_t> TermFinder::termsOf(Word bare, VectorTerms* kept) {
  found_.clear();
  if (bare.scope != Scope::kPlain) return found_;
  const std::string_view word = bare.token;
  const auto isKept = [&](std::uint32_t term) {
    return kept == nullptr || !kept->rowOf(term).empty();
  };
  if (const std::uint32_t whole = index_.find(keyOfWord(word)); whole != 0 && isKept(whole)) {
    found_.push_back(whole);
    return found_;
  }

  const auto size = static_cast<std::uint32_t>(word.size());
  padded_.assign(word).resize(size + TokenList::kPadding);
  const char* const bytes = padded_.data();
  Cut* const cuts = roomIn(cuts_, size + 1).data();
  for (std::uint32_t end = 1; end <= size; ++end) {
    Cut& best = cuts[end] = {cuts[end - 1].score, 0, end - 1};
    if (isContinuation(bytes[end])) continue;
    const bool endsWord = end == size || bytes[end] == '\'';
    for (std::uint32_t start = end - std::min(end, kLongestPart); start < end; ++start) {
      const std::uint32_t score = cuts[start].score + (end - start) * (end - start);
      if (score <= best.score || isContinuation(bytes[start])) continue;
      const std::uint32_t term = index_.find(keyOfPadded({bytes + start, end - start}));
      const bool isWord = term != 0 && endsWord && (start == 0 || bytes[start - 1] == '\'');
      if ((isWord || isPart_[term] != 0) && isKept(term)) best = {score, term, start};
    }
  }
  for (std::uint32_t end = size; end > 0; end = cuts_[end].start) {
    if (cuts_[end].term != 0) found_.push_back(cuts_[end].term);
  }
  return found_;
}

}  // namespace textlogit
