#include "text/unicode_tokenizer.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "common/cold.hpp"
#include "text/ascii.hpp"
#include "text/encoded_data.hpp"
#include "text/normalizer.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

constexpr ByteSet kLinkBytes =
    kLettersAndDigits.with("-._~:/?#@!$&'()*+,;=%|").with({&kDataByte, 1});
constexpr ByteSet kAfterLink(".,;:!?'()");
constexpr ByteSet kMailboxBytes = kLettersAndDigits.with("._+-");
constexpr ByteSet kHostBytes = kLettersAndDigits.with("-");
constexpr std::size_t kLongestMailbox = 64;

constexpr ByteSet kNoses("-'^");
constexpr ByteSet kBracketMouths(")(][}{");
constexpr ByteSet kOtherMouths("dpos3x/\\|*$@");
constexpr ByteSet kLevelEyes("^-><*;");

constexpr bool isSpace(char byte) { return static_cast<unsigned char>(byte) <= ' '; }

constexpr std::size_t kWindowSize = 4 * kChunkSize;
constexpr std::uint64_t kLastByte = std::uint64_t{1} << (kWindowSize - 1);

/// What is plain in 64 bytes, one bit for each: ASCII words with no letter three times in a row,
/// and punctuation that cannot start anything longer. That is most of an English text, and finding
/// it takes no branch.
struct Window {
  std::uint64_t word = 0;
  std::uint64_t space = 0;
  std::uint64_t alone = 0;
  /// The bytes that need a closer look.
  std::uint64_t doubtful = 0;
};

Window classify(const char* text) {
  std::uint64_t alphanumeric = 0;
  std::uint64_t apostrophe = 0;
  std::uint64_t space = 0;
  std::uint64_t nonAscii = 0;
  std::uint64_t startsNothing = 0;
  std::uint64_t repeated = 0;
#pragma GCC unroll 4
  for (std::size_t at = 0; at < kWindowSize; at += kChunkSize) {
    const auto bits = [at](Chunk lanes) { return std::uint64_t{laneBits(lanes)} << at; };
    const Chunk chunk = loadChunk(text + at);
    alphanumeric |= bits(inRange(chunk, 'a', 'z') | inRange(chunk, '0', '9'));
    apostrophe |= bits(chunk == '\'');
    space |= bits(chunk <= ' ');
    nonAscii |= bits(chunk);
    const Chunk next = loadChunk(text + at + 1);
    // No sign before '0' starts anything with a letter, as in "well-made" and "(and".
    startsNothing |= bits((chunk < '\'') | (chunk == '?') | ((chunk < '0') & (next >= 'a')));
    repeated |= bits(chunk == next);
  }
  // Bytes outside ASCII are negative, and so passed for less than a space.
  const std::uint64_t word = alphanumeric | (apostrophe & alphanumeric << 1 & alphanumeric >> 1);
  const std::uint64_t punctuation = ~(word | space);
  space &= ~nonAscii;
  const std::uint64_t alone = punctuation & (startsNothing | space >> 1);
  const std::uint64_t tripled = word & repeated & repeated >> 1;
  return {word, space, alone, ~(word | space | alone) | tripled};
}

/// Cuts normalised text into tokens. Each `scan` function takes the place where a token starts,
/// adds the token, and returns the place after it. Looking ahead is safe: zeros follow the text.
class Scanner {
 public:
  Scanner(TokenList& out, std::size_t size, const Origins& origins)
      : out_(out),
        origins_(origins),
        text_(out.buffer.data()),
        size_(size),
        spare_(size + kLookahead) {}

  void run() {
    for (std::size_t at = 0; at < size_;) {
      makeRoom();
      at = kLettersAndDigits.has(text_[at]) ? scanPlain(at) : scanOther(at);
      at += static_cast<std::size_t>(isSpace(text_[at]));
    }
    out_.tokens.resize(count_);
  }

 private:
  /// Makes room for all the tokens of a window, so that adding one needs no check.
  void makeRoom() {
    if (count_ + kWindowSize >= out_.tokens.size()) out_.tokens.resize(count_ + 2 * kWindowSize);
  }

  /// Adds the plain tokens from a word on, and the token after them unless the window cut it off.
  std::size_t scanPlain(std::size_t at) {
    if (at >= staleAt_) {
      window_ = classify(text_ + at);
      windowStart_ = at;
      staleAt_ = at + kWindowSize - kChunkSize;
    }
    const std::size_t passed = at - windowStart_;
    const std::uint64_t word = window_.word >> passed;
    const std::uint64_t doubtful = (window_.doubtful | kLastByte) >> passed;
    // A token is certain once the byte after it is beyond doubt.
    const std::uint64_t certain = ((doubtful & -doubtful) - 1) >> 1;
    std::uint64_t starts = (word & ~(word << 1)) | ~(word | window_.space >> passed);
    std::uint64_t ends = ((word & ~(word >> 1)) | window_.alone >> passed) & certain;

    const std::size_t first = count_;
    Span* token = &out_.tokens[first];
    count_ += std::popcount(ends);
    for (; ends != 0; starts &= starts - 1, ends &= ends - 1) {
      *token++ = spanOf(at + std::countr_zero(starts), at + std::countr_zero(ends) + 1);
    }
    if (out_.keepsSources) addSources(first);
    const std::size_t next = at + std::countr_zero(starts);
    if (!std::has_single_bit(doubtful) || next == windowStart_) return scanOther(next);
    staleAt_ = 0;
    return next;
  }

  std::size_t scanOther(std::size_t start) {
    const char byte = text_[start];
    if (kLettersAndDigits.has(byte)) return scanWord(start);
    if (isSpace(byte)) return start + 1;
    if (isAscii(byte)) return scanPunctuation(start);
    std::size_t end = start;
    switch (readKind(end)) {
      case CharKind::kLetter:
        return scanWord(start);
      case CharKind::kUnspaced:
        return scanLetters(start, CharKind::kUnspaced);
      case CharKind::kEmoji:
        while (skip(end, CharKind::kTag) ||
               (skip(end, CharKind::kJoiner) && skip(end, CharKind::kEmoji))) {
        }
        break;
      case CharKind::kFlagHalf:
        skip(end, CharKind::kFlagHalf);
        break;
      default:
        break;
    }
    return addWithMarks(start, end);
  }

  std::size_t scanWord(std::size_t start) {
    if (const std::size_t end = linkEnd(start); end != start) return addAs(start, end, "<link>");
    // A short ASCII word before punctuation.
    const Chunk chunk = loadChunk(text_ + start);
    const Chunk tripled =
        (chunk == loadChunk(text_ + start + 1)) & (chunk == loadChunk(text_ + start + 2));
    const std::size_t end = start + firstLane(~inRange(chunk, 'a', 'z') | tripled);
    const char next = text_[end];
    if (isAscii(next) && !kLettersAndDigits.has(next) && next != '\'') return add(start, end);
    return scanLetters(start, CharKind::kLetter);
  }

  /// Reads letters of one kind, and their marks.
  std::size_t scanLetters(std::size_t start, CharKind kind) {
    const std::string_view text = padded();
    const unsigned kinds = 1U << static_cast<int>(kind) | 1U << static_cast<int>(CharKind::kMark);
    std::size_t end = start;
    bool hasTriple = false;
    unsigned properties = 0;
    for (char32_t last = 0, beforeLast = 0;;) {
      std::size_t next = end;
      const char32_t code = decodeUtf8(text, next);
      const CharTraits& traits = traitsOf(code);
      const bool isInWord = (kinds >> static_cast<int>(traits.kind) & 1) != 0;
      if (!isInWord && !(kind == CharKind::kLetter && joinsWord(end))) break;
      properties |= traits.properties;
      hasTriple |= ((code ^ last) | (code ^ beforeLast)) == 0;
      beforeLast = std::exchange(last, code);
      end = next;
    }
    if ((properties & kAccent) != 0) out_.accented.push_back(static_cast<std::uint32_t>(count_));
    add(start, end);
    if (hasTriple) lastToken() = spanOf(start, shortenRuns(start, end));
    return end;
  }

  /// Cuts each run of one letter to two, in place, and returns the word's new end.
  [[gnu::noinline]] TEXTLOGIT_COLD std::size_t shortenRuns(std::size_t start, std::size_t end) {
    std::size_t kept = start;
    for (char32_t last = 0, beforeLast = 0; start < end;) {
      const char32_t code = decodeUtf8(padded(), start);
      if (code != last || code != beforeLast || traitsOf(code).is(kDigit)) {
        kept += encodeUtf8(code, text_ + kept);
      }
      beforeLast = std::exchange(last, code);
    }
    return kept;
  }

  /// Whether the punctuation at `at` lies inside a word, as in "don't", "3.5" and "1,000".
  [[nodiscard]] bool joinsWord(std::size_t at) const {
    const char byte = text_[at];
    std::size_t next = at + 1;
    if (byte == '\'') return readKind(next) == CharKind::kLetter;
    return (byte == '.' || byte == ',') && kDigits.has(text_[next]) && kDigits.has(text_[at - 1]);
  }

  std::size_t scanPunctuation(std::size_t start) {
    if (text_[start] == '@') return scanAtSign(start);
    if (text_[start] == '.' && text_[start + 1] == '.') return addRunAs(start, "...");
    if (text_[start] == kDataByte) return addRunAs(start, "<data>");
    return addWithMarks(start, start + std::max<std::size_t>(emoticonLength(start), 1));
  }

  std::size_t scanAtSign(std::size_t at) {
    if (kMailboxBytes.has(before(at))) {
      if (const std::size_t end = hostEnd(at + 1); end != at + 1) {
        return addAs(takeBackMailbox(at), end, "<email>");
      }
    }
    const std::size_t end = kHandleBytes.skip(text_, at + 1);
    if (end == at + 1 || kLettersAndDigits.has(before(at))) return addWithMarks(at, at + 1);
    return addAs(at, end, "<user>");
  }

  /// Removes the tokens that were made of the name before an address's `@`, and returns its start.
  std::size_t takeBackMailbox(std::size_t at) {
    std::size_t first = at;
    while (at - first < kLongestMailbox && kMailboxBytes.has(before(first))) --first;
    while (count_ > 0 && lastToken().end > first && lastToken().end <= size_) {
      at = lastToken().start;
      --count_;
      if (!out_.accented.empty() && out_.accented.back() == count_) out_.accented.pop_back();
      if (out_.keepsSources) out_.sources.pop_back();
    }
    return at;
  }

  /// The end of a host name with a dot and a last label that starts with a letter, or `start`.
  [[nodiscard]] std::size_t hostEnd(std::size_t start) const {
    std::size_t end = start;
    for (std::size_t at = kHostBytes.skip(text_, start);
         at > start && text_[at] == '.' && kHostBytes.has(text_[at + 1]);) {
      const bool isName = kLetters.has(text_[at + 1]);
      at = kHostBytes.skip(text_, at + 1);
      if (isName) end = at;
    }
    return end;
  }

  /// The end of a link, without the sentence's punctuation after it, or `start`.
  [[nodiscard]] std::size_t linkEnd(std::size_t start) const {
    const std::string_view rest = padded().substr(start);
    if (!rest.starts_with("http://") && !rest.starts_with("https://") &&
        !(rest.starts_with("www.") && kLettersAndDigits.has(rest[4]))) {
      return start;
    }
    std::size_t end = kLinkBytes.skip(text_, start);
    while (kAfterLink.has(text_[end - 1])) --end;
    return end;
  }

  /// 0 where no emoticon starts.
  [[nodiscard]] std::size_t emoticonLength(std::size_t at) const {
    const char first = text_[at];
    const char second = text_[at + 1];
    if (first == ':' || first == ';' || first == '=') {
      if (const std::size_t length = sidewaysFaceLength(at); length != 0) return length;
    }
    if (first == '>' && second == ':' && sidewaysFaceLength(at + 1) != 0) {
      return 1 + sidewaysFaceLength(at + 1);
    }
    if (first == '<') {
      const std::size_t three = second == '/' ? at + 2 : at + 1;
      const char next = text_[three + 1];
      if (text_[three] == '3' && (next == '3' || !kDigits.has(next))) return three + 1 - at;
    }
    if (first == '(' || first == ')') {  // (: and ): count only where they stand alone
      const std::size_t eyes = second == '-' ? at + 2 : at + 1;
      const bool isAlone = isSpace(before(at)) && isSpace(text_[eyes + 1]);
      return isAlone && (text_[eyes] == ':' || text_[eyes] == ';') ? eyes + 1 - at : 0;
    }
    if (kLevelEyes.has(first)) {  // ^^ ^_^ -.- >_<
      if (first == '^' && second == '^') return 2;
      const char otherEye = first == '>' ? '<' : first;
      if ((second == '_' || second == '.') && text_[at + 2] == otherEye) return 3;
    }
    return 0;
  }

  /// Eyes, perhaps a nose, and a mouth; but not the middle of "re:draft", "f:(x)" or "2:3".
  [[nodiscard]] std::size_t sidewaysFaceLength(std::size_t eyes) const {
    const std::size_t mouth = kNoses.has(text_[eyes + 1]) ? eyes + 2 : eyes + 1;
    std::size_t next = mouth + 1;
    const bool runsOn = readKind(next) == CharKind::kLetter;
    const bool followsWord = kLettersAndDigits.has(before(eyes));
    bool isFace = false;
    if (kBracketMouths.has(text_[mouth])) {
      isFace = !(runsOn && followsWord) || text_[mouth] == ')';
    } else if (kOtherMouths.has(text_[mouth])) {
      const bool isFormula = followsWord && (text_[eyes] == '=' || text_[mouth] == '3');
      isFace = !runsOn && !isFormula && text_[mouth + 1] != '/';
    }
    return isFace ? mouth + 1 - eyes : 0;
  }

  [[nodiscard]] std::string_view padded() const { return {text_, size_ + kLookahead}; }

  [[nodiscard]] char before(std::size_t at) const { return at == 0 ? ' ' : text_[at - 1]; }

  CharKind readKind(std::size_t& at) const { return traitsOf(decodeUtf8(padded(), at)).kind; }

  /// Moves past the character at `at` if it is of this kind, which is never one of ASCII's.
  bool skip(std::size_t& at, CharKind kind) const {
    std::size_t next = at;
    if (isAscii(text_[at]) || readKind(next) != kind) return false;
    at = next;
    return true;
  }

  Span& lastToken() { return out_.tokens[count_ - 1]; }

  std::size_t add(std::size_t start, std::size_t end) {
    out_.tokens[count_++] = spanOf(start, end);
    if (out_.keepsSources) addSources(count_ - 1);
    return end;
  }

  [[gnu::noinline]] void addSources(std::size_t first) {
    for (std::size_t i = first; i < count_; ++i) {
      out_.sources.push_back(sourceOf(origins_, out_.tokens[i].start, out_.tokens[i].end));
    }
  }

  std::size_t addWithMarks(std::size_t start, std::size_t end) {
    while (skip(end, CharKind::kMark)) {
    }
    return add(start, end);
  }

  /// Adds a token that stands for [start, end). Its bytes go after the text, as they may not fit.
  std::size_t addAs(std::size_t start, std::size_t end, std::string_view token) {
    growTo(out_.buffer, spare_ + token.size() + TokenList::kPadding);
    text_ = out_.buffer.data();
    add(start, end);
    lastToken() = spanOf(spare_, spare_ + token.size());
    for (const char byte : token) text_[spare_++] = byte;
    return end;
  }

  /// The same for a run of one byte.
  std::size_t addRunAs(std::size_t start, std::string_view token) {
    std::size_t end = start;
    while (text_[end] == text_[start]) ++end;
    return addAs(start, end, token);
  }

  TokenList& out_;
  const Origins& origins_;
  char* text_;
  std::size_t size_;
  /// Where the next placeholder goes.
  std::size_t spare_;
  std::size_t count_ = 0;
  Window window_;
  std::size_t windowStart_ = 0;
  /// From here on, too little of the window is left to be of use.
  std::size_t staleAt_ = 0;
};

}  // namespace

void UnicodeTokenizer::tokenize(std::string_view text, TokenList& out) {
  out.sources.clear();
  out.accented.clear();
  const std::size_t size =
      normalize(text, out.buffer, out.keepsSources ? &origins_ : nullptr, edition_);
  if (size >= kShortestData && edition_ > 1) maskEncodedData(out.buffer.data(), size);
  Scanner(out, size, origins_).run();
}

}  // namespace textlogit
