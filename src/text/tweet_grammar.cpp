#include "text/tweet_grammar.hpp"

#include <algorithm>

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

constexpr ByteSet kHostBytes = kLettersAndDigits.with(".-");
constexpr ByteSet kBrackets("()<>{}[]");
constexpr std::u32string_view kNeverEndsLink = U"`!;:'\".,?«»“”‘’";
constexpr std::size_t kLongestHost = 255;
constexpr std::size_t kLongestTopDomain = 13;
constexpr std::size_t kLongestParentheses = 255;

constexpr std::size_t kLongestMailbox = 64;
constexpr std::size_t kLongestMailLabel = 63;
constexpr std::size_t kLongestMailDomain = 252;

constexpr ByteSet kPhoneSeparators(" *-.)");
constexpr ByteSet kNumberSeparators(",/.:-");
constexpr ByteSet kSigns("+-");
constexpr ByteSet kDashes("-");
constexpr ByteSet kNeverStartsMore("!\"%&'*,?");

constexpr ByteSet kBrows("<>");
constexpr ByteSet kEyes(":;=8");
constexpr ByteSet kNoses("-oO*'");
constexpr ByteSet kMouths(")(][}{dDpP/:@|\\");

constexpr char32_t kJoiner = 0x200D;

bool isSpace(char32_t code) { return traitsOf(code).is(kWhiteSpace); }
bool isWordOrDash(char32_t code) { return traitsOf(code).is(kWord) || code == '-'; }
bool isSkinTone(char32_t code) { return code >= 0x1F3FB && code <= 0x1F3FF; }
bool isTopDomain(std::size_t letters) { return letters >= 2 && letters <= kLongestTopDomain; }

bool isLetter(char32_t code) {
  return (traitsOf(code).properties & (kWord | kDigit)) == kWord && code != '_';
}

}  // namespace

std::size_t TweetGrammar::tokenEnd(std::size_t start) {
  if (kNeverStartsMore.has(text_[start]) && isAscii(text_[start + 1])) return start + 1;
  std::size_t end = kNoMatch;
  const auto matches = [&end](std::size_t found) {
    end = found;
    return found != kNoMatch;
  };
  if (matches(link(start)) || matches(phoneNumber(start)) || matches(emoticon(start, size_)) ||
      matches(tag(start)) || matches(arrow(start)) ||
      (text_[start] == '@' && matches(runOf(kWord, start + 1))) || matches(emailAddress(start)) ||
      matches(emojiSequence(start)) || matches(flag(start)) || matches(compoundWord(start)) ||
      matches(number(start)) || matches(runOf(kWord, start)) || matches(ellipsis(start))) {
    return end;
  }
  return isSpace(read(start)) ? kNoMatch : start;
}

bool TweetGrammar::holdsEmoticon(std::size_t start, std::size_t end) const {
  for (; start < end; ++start) {
    if (emoticon(start, end) != kNoMatch) return true;
  }
  return false;
}

/// A scheme and a path, a host and a path, or a host alone.
std::size_t TweetGrammar::link(std::size_t start) {
  if (!kHostBytes.has(text_[start])) return kNoMatch;
  if (const std::size_t end = pathEnd(schemeEnd(start)); end != kNoMatch) return end;
  while (nextDomainDot_ <= start ||
         (nextDomainDot_ < size_ &&
          !(kLetters.has(text_[nextDomainDot_ + 1]) && kLetters.has(text_[nextDomainDot_ + 2])))) {
    nextDomainDot_ = view().find('.', std::max(start, nextDomainDot_) + 1);
  }
  if (nextDomainDot_ >= size_ || nextDomainDot_ - start > kLongestHost) return kNoMatch;
  const std::size_t end = pathEnd(hostAndSlashEnd(start));
  return end != kNoMatch ? end : bareHost(start);
}

/// "http:" or "https:", and one slash, letter, digit or percent sign.
std::size_t TweetGrammar::schemeEnd(std::size_t start) const {
  if (!startsWithAnyCase(view().substr(start), "http")) return kNoMatch;
  const std::size_t colon = start + (toLowerAscii(text_[start + 4]) == 's' ? 5 : 4);
  const char next = text_[colon + 1];
  const bool goesOn = kLettersAndDigits.has(next) || next == '/' || next == '%';
  return text_[colon] == ':' && goesOn ? colon + 2 : kNoMatch;
}

std::size_t TweetGrammar::hostAndSlashEnd(std::size_t start) const {
  std::size_t slash = start;
  while (kHostBytes.has(text_[slash]) && slash - start <= kLongestHost + kLongestTopDomain) ++slash;
  if (text_[slash] != '/') return kNoMatch;
  std::size_t label = slash;
  while (label > start && kLetters.has(text_[label - 1])) --label;
  const bool isHost = label - start >= 2 && label - start <= kLongestHost + 1 &&
                      text_[label - 1] == '.' && isTopDomain(slash - label);
  return isHost ? slash + 1 : kNoMatch;
}

/// Two or more characters or groups in parentheses, of which the last is not punctuation.
std::size_t TweetGrammar::pathEnd(std::size_t start) const {
  if (start == kNoMatch) return kNoMatch;
  std::size_t end = kNoMatch;
  for (std::size_t at = start;;) {
    const bool isFirst = at == start;
    const char byte = text_[at];
    const char32_t code = read(at);
    if (byte == '(') {
      at = parenthesesEnd(at);
      if (at == kNoMatch) return end;
    } else if (kBrackets.has(byte) || isSpace(code)) {
      return end;
    }
    if (!isFirst && kNeverEndsLink.find(code) == std::u32string_view::npos) end = at;
  }
}

/// From just inside an opening parenthesis: a group that holds exactly one other, or else all up
/// to the first closing parenthesis that leaves the group not empty.
std::size_t TweetGrammar::parenthesesEnd(std::size_t start) const {
  const auto nextParenthesis = [this](std::size_t at) {
    const auto isInside = [](char32_t code) {
      return code != '(' && code != ')' && !isSpace(code);
    };
    return skipWhile(view(), at, isInside, kLongestParentheses);
  };
  if (const std::size_t opens = nextParenthesis(start); text_[opens] == '(') {
    if (const std::size_t closes = nextParenthesis(opens + 1);
        closes > opens + 1 && text_[closes] == ')') {
      if (const std::size_t last = nextParenthesis(closes + 1); text_[last] == ')') return last + 1;
    }
  }
  if (isSpace(read(start))) return kNoMatch;
  const auto isInside = [](char32_t code) { return code != ')' && !isSpace(code); };
  const std::size_t last = skipWhile(view(), start, isInside, kLongestParentheses - 1);
  return text_[last] == ')' ? last + 1 : kNoMatch;
}

/// Labels joined by dots or dashes, up to the last that can be a top-level domain. It touches no
/// `@`, so as to leave e-mail addresses whole.
std::size_t TweetGrammar::bareHost(std::size_t start) const {
  if (start > 0 && text_[start - 1] == '@') return kNoMatch;
  const std::size_t limit = start + kLongestHost + kLongestTopDomain;
  std::size_t end = kNoMatch;
  for (std::size_t label = start;;) {
    std::size_t at = label;
    while (kLettersAndDigits.has(text_[at]) && at <= limit) ++at;
    if (at == label) return end;
    if (label > start && text_[label - 1] == '.' && isTopDomain(at - label) &&
        kLetters.skip(text_, label) == at && !traitsOf(peek(at)).is(kWord) && text_[at] != '@') {
      end = text_[at] == '/' && text_[at + 1] != '@' ? at + 1 : at;
    }
    if (text_[at] != '.' && text_[at] != '-') return end;
    label = at + 1;
  }
}

/// A North American number: perhaps a country code of 0 or 1, perhaps an area code, then three
/// digits and four.
std::size_t TweetGrammar::phoneNumber(std::size_t start) const {
  if (kLetters.has(text_[start])) return kNoMatch;
  const auto local = [this](std::size_t at) {
    const std::size_t exchange = phoneGroup(at, 3);
    return exchange == kNoMatch ? kNoMatch : phoneGroup(kPhoneSeparators.skip(text_, exchange), 4);
  };
  const auto national = [&](std::size_t at) {
    const std::size_t area = phoneGroup(text_[at] == '(' ? at + 1 : at, 3);
    if (area == kNoMatch) return kNoMatch;
    const std::size_t end = local(kPhoneSeparators.skip(text_, area));
    return end != kNoMatch ? end : local(at);
  };
  const std::size_t country = text_[start] == '+' ? start + 1 : start;
  if (text_[country] == '0' || text_[country] == '1') {
    const std::size_t end = national(kPhoneSeparators.skip(text_, country + 1));
    if (end != kNoMatch) return end;
  }
  return national(start);
}

std::size_t TweetGrammar::phoneGroup(std::size_t start, std::size_t digits) const {
  for (; digits > 0; --digits) {
    if (!traitsOf(read(start)).is(kDigit)) return kNoMatch;
  }
  return start;
}

/// A face that looks either way, or a heart, that ends by `limit`.
std::size_t TweetGrammar::emoticon(std::size_t start, std::size_t limit) const {
  const auto is = [&](const ByteSet& set, std::size_t at) {
    return at < limit && set.has(text_[at]);
  };
  const auto skip = [&](const ByteSet& set, std::size_t at) { return is(set, at) ? at + 1 : at; };
  if (const std::size_t eyes = skip(kBrows, start); is(kEyes, eyes)) {
    if (const std::size_t mouth = skip(kNoses, eyes + 1); is(kMouths, mouth)) return mouth + 1;
  }
  if (is(kMouths, start)) {
    if (const std::size_t eyes = skip(kNoses, start + 1); is(kEyes, eyes)) {
      return skip(kBrows, eyes + 1);
    }
  }
  if (text_[start] != '<') return kNoMatch;
  const std::size_t three = text_[start + 1] == '/' ? start + 2 : start + 1;
  return three < limit && text_[three] == '3' ? three + 1 : kNoMatch;
}

std::size_t TweetGrammar::tag(std::size_t start) {
  if (text_[start] != '<') return kNoMatch;
  if (nextTagEnd_ <= start) {
    nextTagEnd_ =
        skipWhile(view(), start + 1, [](char32_t code) { return code != '>' && !isSpace(code); });
  }
  return nextTagEnd_ > start + 1 && text_[nextTagEnd_] == '>' ? nextTagEnd_ + 1 : kNoMatch;
}

std::size_t TweetGrammar::arrow(std::size_t start) const {
  if (text_[start] == '<' && text_[start + 1] == '-') return kDashes.skip(text_, start + 1);
  const std::size_t head = kDashes.skip(text_, start);
  return head > start && text_[head] == '>' ? head + 1 : kNoMatch;
}

std::size_t TweetGrammar::emailAddress(std::size_t start) {
  if (nextAtSign_ <= start) nextAtSign_ = view().find('@', start + 1);
  if (nextAtSign_ >= size_ || nextAtSign_ - start > kLongestMailbox * kMaxUtf8Length) {
    return kNoMatch;
  }
  const auto isInMailbox = [](char32_t code) {
    return isWordOrDash(code) || code == '.' || code == '+';
  };
  if (skipWhile(view(), start, isInMailbox, kLongestMailbox) != nextAtSign_) return kNoMatch;
  const std::size_t dot = skipWhile(view(), nextAtSign_ + 1, isWordOrDash, kLongestMailLabel);
  if (dot == nextAtSign_ + 1 || text_[dot] != '.') return kNoMatch;
  // Two or more characters, with no more than one dot between neighbours.
  std::size_t end = kNoMatch;
  std::size_t at = dot + 1;
  for (std::size_t count = 1; count <= kLongestMailDomain && isWordOrDash(read(at)); ++count) {
    if (count >= 2) end = at;
    if (text_[at] == '.') ++at;
  }
  return end;
}

/// Any characters but line feeds, with a skin tone or with joiners between them.
std::size_t TweetGrammar::emojiSequence(std::size_t start) const {
  if (isAscii(text_[start + 1])) return kNoMatch;
  std::size_t end = kNoMatch;
  for (bool isJoined = false; read(start) != '\n'; isJoined = true) {
    const bool isToned = isSkinTone(peek(start));
    if (isToned) read(start);
    if (isToned || isJoined) end = start;
    if (read(start) != kJoiner) break;
  }
  return end;
}

/// Two regional indicators, or the flag of England, Scotland or Wales.
std::size_t TweetGrammar::flag(std::size_t start) const {
  constexpr char32_t kFirstTag = 0xE0000;
  const char32_t first = read(start);
  if (traitsOf(first).kind == CharKind::kFlagHalf) {
    return traitsOf(read(start)).kind == CharKind::kFlagHalf ? start : kNoMatch;
  }
  if (first != kBlackFlag) return kNoMatch;
  for (const std::string_view tags : {"gbeng\x7F", "gbsct\x7F", "gbwls\x7F"}) {
    std::size_t at = start;
    const auto comesNext = [&](char tag) { return read(at) == kFirstTag + tag; };
    if (std::all_of(tags.begin(), tags.end(), comesNext)) return at;
  }
  return kNoMatch;
}

/// Three or more characters: letters, with apostrophes, dashes and underscores between them.
std::size_t TweetGrammar::compoundWord(std::size_t start) const {
  std::size_t count = firstLane(~inRange(toLowerAscii(loadChunk(text_ + start)), 'a', 'z'));
  if (count == 0 && !isLetter(peek(start))) return kNoMatch;
  start += count;
  std::size_t end = count >= 3 ? start : kNoMatch;
  for (++count;; ++count) {
    const char32_t code = read(start);
    if (isLetter(code)) {
      if (count >= 3) end = start;
    } else if (code != '\'' && code != '-' && code != '_') {
      return end;
    }
  }
}

/// Two runs of digits around one separator, perhaps with a sign before and after.
std::size_t TweetGrammar::number(std::size_t start) const {
  const std::size_t separator = runOf(kDigit, kSigns.has(text_[start]) ? start + 1 : start);
  if (separator == kNoMatch || !kNumberSeparators.has(text_[separator])) return kNoMatch;
  const std::size_t end = runOf(kDigit, separator + 1);
  return end != kNoMatch && kSigns.has(text_[end]) ? end + 1 : end;
}

/// Two or more dots, perhaps with white space between them.
std::size_t TweetGrammar::ellipsis(std::size_t start) const {
  std::size_t end = kNoMatch;
  for (std::size_t dot = start; text_[dot] == '.'; dot = skipWhile(view(), dot + 1, isSpace)) {
    if (dot > start) end = dot + 1;
  }
  return end;
}

char32_t TweetGrammar::read(std::size_t& at) const {
  return at < size_ ? decodeUtf8(view(), at) : U'\n';
}

std::size_t TweetGrammar::runOf(CharProperty property, std::size_t start) const {
  const std::size_t end =
      skipWhile(view(), start, [property](char32_t code) { return traitsOf(code).is(property); });
  return end > start ? end : kNoMatch;
}

}  // namespace textlogit
