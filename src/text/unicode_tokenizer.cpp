#include "text/unicode_tokenizer.hpp"

#include <algorithm>

#include "text/ascii.hpp"
#include "text/normalizer.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

constexpr ByteSet kLinkBytes = kLettersAndDigits.with("-._~:/?#@!$&'()*+,;=%|");
constexpr ByteSet kAfterLink(".,;:!?'()");
constexpr ByteSet kMailboxBytes = kLettersAndDigits.with("._+-");
constexpr ByteSet kHostBytes = kLettersAndDigits.with("-");
constexpr std::size_t kLongestMailbox = 64;

constexpr ByteSet kNoses("-'^");
constexpr ByteSet kBracketMouths(")(][}{");
constexpr ByteSet kOtherMouths("dpos3x/\\|*$@");
constexpr ByteSet kLevelEyes("^-><*;");

constexpr bool isSpace(char byte) { return static_cast<unsigned char>(byte) <= ' '; }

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
      // Most tokens are short ASCII words with no letter three times in a row.
      const Chunk chunk = loadChunk(text_ + at);
      const Chunk tripled =
          (chunk == loadChunk(text_ + at + 1)) & (chunk == loadChunk(text_ + at + 2));
      const Chunk inWord = inRange(chunk, 'a', 'z') | inRange(chunk, '0', '9');
      const std::size_t end = at + firstLane(~inWord | tripled);
      if (end > at && isSpace(text_[end])) {
        add(at, end);
        at = end + 1;
        continue;
      }
      at = end > at ? scanWord(at, end) : scanOther(at);
      at += static_cast<std::size_t>(isSpace(text_[at]));
    }
  }

 private:
  std::size_t scanOther(std::size_t start) {
    const char byte = text_[start];
    if (isSpace(byte)) return start;
    if (kLettersAndDigits.has(byte)) return scanWord(start, start);
    if (isAscii(byte)) return scanPunctuation(start);
    std::size_t end = start;
    switch (readKind(end)) {
      case CharKind::kLetter:
        return scanWord(start, start);
      case CharKind::kUnspaced:
        return scanLetters(start, start, CharKind::kUnspaced);
      case CharKind::kEmoji:
        while (skip(end, CharKind::kTag) || skip(end, CharKind::kJoiner)) {
          skip(end, CharKind::kEmoji);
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

  /// The bytes before `known` are ASCII letters and digits, none the start of a triple.
  std::size_t scanWord(std::size_t start, std::size_t known) {
    const char next = text_[known];
    if (next == ':' || next == 'w') {
      if (const std::size_t end = linkEnd(start); end != start) return addAs(start, end, "<link>");
    }
    if (known > start && isAscii(next) && !kLettersAndDigits.has(next) && !joinsWord(known)) {
      return add(start, known);
    }
    return scanLetters(start, known, CharKind::kLetter);
  }

  /// Reads letters of one kind and their marks. A third equal letter in a row is left out, by
  /// moving the rest of the word up.
  std::size_t scanLetters(std::size_t start, std::size_t at, CharKind kind) {
    std::size_t kept = at;
    char32_t previous = 0;
    int repeats = 0;
    while (true) {
      std::size_t next = at;
      const char32_t code = decodeUtf8(padded(), next);
      const CharTraits& traits = traitsOf(code);
      if (traits.kind != kind && traits.kind != CharKind::kMark &&
          !(kind == CharKind::kLetter && joinsWord(at))) {
        break;
      }
      repeats = code == previous ? std::min(repeats + 1, 2) : 0;
      previous = code;
      if (repeats < 2 || traits.is(kDigit)) {
        kept += kept == at ? next - at : encodeUtf8(code, text_ + kept);
      }
      at = next;
    }
    add(start, at);
    out_.tokens.back() = spanOf(start, kept);
    return at;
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
    if (text_[start] == '.' && text_[start + 1] == '.') {
      std::size_t end = start;
      while (text_[end] == '.') ++end;
      return addAs(start, end, "...");
    }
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
    while (out_.size() > 0 && out_.tokens.back().end > first && out_.tokens.back().end <= size_) {
      at = out_.tokens.back().start;
      out_.tokens.pop_back();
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

  std::size_t add(std::size_t start, std::size_t end) {
    out_.tokens.push_back(spanOf(start, end));
    if (out_.keepsSources) out_.sources.push_back(sourceOf(origins_, start, end));
    return end;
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
    out_.tokens.back() = spanOf(spare_, spare_ + token.size());
    for (const char byte : token) text_[spare_++] = byte;
    return end;
  }

  TokenList& out_;
  const Origins& origins_;
  char* text_;
  std::size_t size_;
  std::size_t spare_;
};

}  // namespace

void UnicodeTokenizer::tokenize(std::string_view text, TokenList& out) {
  out.tokens.clear();
  out.sources.clear();
  const std::size_t size = normalize(text, out.buffer, out.keepsSources ? &origins_ : nullptr);
  Scanner(out, size, origins_).run();
}

}  // namespace textlogit
