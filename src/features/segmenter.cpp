#include "features/segmenter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "features/segment_cues.hpp"
#include "text/accents.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"
#include "text/unicode_tokenizer.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

using namespace segment_cues;

/// A line of this many bytes that goes on in lower case was wrapped, and is no item of a list.
constexpr std::uint32_t kShortestWrappedLine = 50;
/// Thai and Lao end a sentence with a space, but put one after short phrases too.
constexpr std::uint32_t kShortestThaiSentence = 45;
/// With fewer words before it, a turning word between commas is an aside: "The food, however, …".
constexpr std::size_t kWordsBeforeAside = 3;

constexpr bool isThai(char32_t code) { return code >= 0xE00 && code < 0xF00; }
constexpr bool isKana(char32_t code) { return code >= 0x3040 && code < 0x3100; }
constexpr bool isHangul(char32_t code) { return code >= 0xAC00 && code < 0xD7A4; }
constexpr bool isGreek(char32_t code) { return code >= 0x370 && code < 0x400; }
bool isCapital(char32_t code) { return traitsOf(code).toLower != 0; }
bool isLowerCase(char32_t code) { return traitsOf(code).is(kCased) && !isCapital(code); }

/// Walks over the tokens, in which links, addresses and decimals are whole already.
class Segmenter {
 public:
  explicit Segmenter(std::string_view text) : text_(text) {
    tokens_.keepsSources = true;
    UnicodeTokenizer().tokenize(text, tokens_);
    std::string buffer;
    keys_.resize(size());
    roles_.resize(size());
    for (std::size_t i = 0; i < size(); ++i) {
      // In Latin script an accent can make another word, as of "mas" and "más".
      const std::string_view token = tokens_[i];
      keys_[i] = keyOfPadded(isAscii(token[0]) ? token : withoutAccents(token, buffer));
      roles_[i] = cues_.valueOf(keys_[i]);
    }
    guessLanguages();
  }

  std::vector<Span> run() {
    if (size() == 0) return {};
    start_ = lineStart_ = startOf(0);
    for (std::size_t i = 0; i < size();) {
      if (i > 0 && startsParagraph(i)) cutBefore(i);
      i = endsSentences(i) ? passSentenceEnd(i) : passWords(i);
    }
    if (words_ == 0 && !segments_.empty()) {
      start_ = segments_.back().start;
      segments_.pop_back();
    }
    segments_.emplace_back(start_, endOf(size() - 1));
    return std::move(segments_);
  }

 private:
  /// Keeps the languages that have the most common words in the text; all, if none has any.
  void guessLanguages() {
    std::array<std::size_t, kLanguages> counts{};
    for (std::size_t i = 0; i < size(); ++i) {
      const std::uint32_t roles = has(i, kTurn) ? 0 : roles_[i];
      for (std::uint32_t bits = roles / kFirstLanguage; bits != 0; bits &= bits - 1) {
        ++counts.at(std::countr_zero(bits));
      }
    }
    const std::size_t most = *std::max_element(counts.begin(), counts.end());
    for (int k = 0; k < kLanguages; ++k)
      languages_ |= counts.at(k) == most ? kFirstLanguage << k : 0;
  }

  bool startsParagraph(std::size_t i) {
    const std::size_t breaks = lineBreaksBefore(i);
    if (breaks == 0) {
      return isThai(firstOf(i)) && isThai(firstOf(i - 1)) && followsSpace(i) &&
             (tokens_[i - 1].size() >= kShortestThaiSentence || tokens_[i].starts_with("แต่"));
    }
    const std::uint32_t line = endOf(i - 1) - std::exchange(lineStart_, startOf(i));
    return breaks > 1 || line < kShortestWrappedLine || !isLowerCase(firstOf(i));
  }

  /// Whether the token is a mark that can end a sentence. Greek asks with a semicolon.
  [[nodiscard]] bool endsSentences(std::size_t i) const {
    return has(i, kTerminator) || (tokens_[i] == ";" && isGreek(firstOf(i - 1)));
  }

  /// Passes such a mark with the marks, quotes and emoji after it. Returns the next token.
  std::size_t passSentenceEnd(std::size_t mark) {
    std::size_t next = mark + 1;
    for (; next < size() && lineBreaksBefore(next) == 0; ++next) {
      const bool closes = has(next, kClosing) && (!followsSpace(next) || followsSpace(next + 1));
      if (!closes && !has(next, kTerminator) && !isEmoji(next)) break;
    }
    if (next < size() && isSentenceEnd(mark, next)) cutBefore(next);
    return next;
  }

  [[nodiscard]] bool isSentenceEnd(std::size_t mark, std::size_t next) const {
    const char32_t following = firstOf(next);
    const bool isCaseless = following >= 0x80 && !traitsOf(following).is(kCased);
    if (has(next, kComma) && !followsSpace(next)) return false;
    // "Well... fine", and a quotation that the sentence goes on after.
    if (tokens_[next - 1] == "..." || has(next - 1, kClosing)) {
      if (isLowerCase(following)) return false;
    }
    const bool isFullStop = has(mark, kFullStop) && !has(mark + 1, kTerminator);
    if (isFullStop && !followsSpace(mark) && isAbbreviation(mark - 1, next)) return false;
    if (followsSpace(next) || isCaseless || firstOf(mark) >= 0x80) return true;
    // A space was forgotten in "good.The", but not in "example.com", "ASP.NET" or "java.io.File".
    if (!isCapital(following)) return false;
    if (!isFullStop) return true;
    const std::string_view word = sourceOf(next);
    std::size_t last = word.size();
    return isLowerCase(firstOf(mark - 1)) && followsSpace(mark - 1) &&
           (word == "I" || isLowerCase(decodeUtf8Before(word, last)));
  }

  /// Whether the full stop after a word belongs to it: an abbreviation, an initial or an ordinal.
  [[nodiscard]] bool isAbbreviation(std::size_t word, std::size_t next) const {
    const char32_t following = firstOf(next);
    const CharTraits& own = traitsOf(firstOf(word));
    if (has(next, kOpener) && isCapital(following) && words_ > 1) return false;
    if (has(word, kTitle)) return true;
    if (has(word, kAbbreviation)) return !isCapital(following);
    if (has(word, kBeforeNumber)) return traitsOf(following).is(kDigit);
    if (own.is(kDigit)) {
      return tokens_[word].size() <= 2 && followsSpace(word) &&
             (words_ == 1 || isLowerCase(following) || has(word - 1, kBeforeOrdinal));
    }
    std::size_t length = 0;
    decodeUtf8(tokens_[word], length);
    const bool isLetter = length == tokens_[word].size() && own.kind != CharKind::kHan &&
                          own.kind != CharKind::kUnspaced && own.is(kAlphanumeric);
    // Or the last part of one such as "m.Sc."
    return isLetter ||
           (has(word - 1, kFullStop) && !followsSpace(word) && tokens_[word].size() == 2);
  }

  /// Passes a cue or else one token, and cuts if the text turns there. Returns the next token.
  std::size_t passWords(std::size_t i) {
    if (numbersNextItem(i)) cutBefore(i);
    const Cue cue = cues_.at(keys_, i);
    if (turnsAt(i, cue)) {
      if (isWord(cue.end) || (has(cue.end, kComma | kOpening) && isWord(cue.end + 1))) {
        cutBefore(has(i - 1, kOpening) && followsSpace(i - 1) ? i - 1 : i);
      }
    } else if ((cue.value & kConcession) != 0 && words_ == 0) {
      isConceding_ = true;
    } else if (isConceding_ && tokens_[i] == "," && isWord(i + 1)) {
      cutBefore(i + 1);
    } else if (isWord(i) && (cue.value & kConjunction) == 0) {
      const bool opensTurn = words_ == 0 && (cue.value & (kTurn | kTurnAfterComma)) != 0;
      if (opensTurn && cue.end < size() && !has(cue.end, kTerminator)) return cue.end;
      ++words_;
      cutAfterEndings(i);
    }
    return cue.end;
  }

  /// Follows a list that opens a segment, as in "1. Good price 2. Bad service", up to its ninth
  /// item.
  bool numbersNextItem(std::size_t i) {
    if (tokens_[i].size() != 1 || !kDigits.has(tokens_[i][0])) return false;
    const bool isMarked = has(i + 1, kFullStop) || firstOf(i + 1) == ')';
    if (!isMarked || !followsSpace(i) || !followsSpace(i + 2) || !isWord(i + 2)) return false;
    const int number = tokens_[i][0] - '0';
    const bool isNext = items_ > 0 && number == items_ + 1;
    if (isNext || (number == 1 && words_ == 0)) items_ = number;
    return isNext;
  }

  [[nodiscard]] bool turnsAt(std::size_t i, Cue cue) const {
    if (words_ == 0 || (cue.value >= kFirstLanguage && (cue.value & languages_) == 0)) return false;
    const bool followsComma = has(i - 1, kComma) && (tokens_[i - 1] != "-" || followsSpace(i));
    if (followsComma && has(cue.end, kComma) && words_ < kWordsBeforeAside) return false;
    return (cue.value & (followsComma ? kTurn | kTurnAfterComma : kTurn)) != 0;
  }

  /// Cuts after each turning ending in a run of kana, or at the end of a Korean word.
  void cutAfterEndings(std::size_t i) {
    const bool isKorean = isHangul(firstOf(i));
    if (!isKorean && !isKana(firstOf(i))) return;
    for (std::size_t at = startOf(i); at < endOf(i);) {
      const std::size_t end = at + turningEnding(text_.substr(at));
      if (end == at) {
        decodeUtf8(text_, at);
        continue;
      }
      if (at > start_ && end >= endOf(i)) {
        const std::size_t next = has(i + 1, kComma) ? i + 2 : i + 1;
        if (isWord(next)) cutBefore(next);
      } else if (at > start_ && !isKorean) {
        cut(end, end);
        words_ = 1;
      }
      at = end;
    }
  }

  void cutBefore(std::size_t i) {
    if (startOf(i) >= endOf(i - 1)) cut(endOf(i - 1), startOf(i));
  }

  /// Ends the present segment, unless it has no word yet, and starts the next.
  void cut(std::size_t end, std::size_t next) {
    if (words_ == 0 || end <= start_) return;
    segments_.push_back(spanOf(start_, end));
    start_ = static_cast<std::uint32_t>(next);
    words_ = 0;
    isConceding_ = false;
  }

  // The questions below take places outside the text, such as 0 − 1, where it makes sense to ask.

  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  [[nodiscard]] std::uint32_t startOf(std::size_t i) const { return tokens_.sources[i].start; }
  [[nodiscard]] std::uint32_t endOf(std::size_t i) const { return tokens_.sources[i].end; }
  [[nodiscard]] std::string_view sourceOf(std::size_t i) const {
    return text_.substr(startOf(i), endOf(i) - startOf(i));
  }
  /// The token's first character as it was written.
  [[nodiscard]] char32_t firstOf(std::size_t i) const {
    if (i >= size()) return ' ';
    std::size_t at = startOf(i);
    return decodeUtf8(text_, at);
  }
  [[nodiscard]] bool has(std::size_t i, std::uint32_t roles) const {
    return i < size() && (roles_[i] & roles) != 0;
  }
  [[nodiscard]] bool isWord(std::size_t i) const {
    if (i >= size()) return false;
    std::size_t at = 0;
    const std::string_view token = tokens_[i];
    const bool isPlaceholder = token.size() > 3 && token.starts_with('<');
    return isPlaceholder || traitsOf(decodeUtf8(token, at)).is(kAlphanumeric);
  }
  /// An emoticon is one too.
  [[nodiscard]] bool isEmoji(std::size_t i) const {
    const char32_t first = firstOf(i);
    const CharKind kind = traitsOf(first).kind;
    return kind == CharKind::kEmoji || kind == CharKind::kFlagHalf ||
           (first < 0x80 && tokens_[i].size() > 1 && !isWord(i));
  }
  [[nodiscard]] bool followsSpace(std::size_t i) const {
    return i == 0 || i >= size() || startOf(i) > endOf(i - 1);
  }
  /// Between two tokens, a "<" can only be that of a <br>.
  [[nodiscard]] std::size_t lineBreaksBefore(std::size_t i) const {
    std::size_t breaks = 0;
    for (std::size_t at = endOf(i - 1); at < startOf(i);) {
      const char32_t code = decodeUtf8(text_, at);
      const bool isReturn = code == '\r' && text_[at] != '\n';
      breaks += code == '\n' || isReturn || code == '<' || code == 0x2028 || code == 0x2029 ? 1 : 0;
    }
    return breaks;
  }

  std::string_view text_;
  const CueTable& cues_ = table();
  TokenList tokens_;
  std::vector<Key> keys_;
  /// Of each token on its own.
  std::vector<std::uint32_t> roles_;
  std::uint32_t languages_ = 0;
  /// Of the last numbered list, so far.
  int items_ = 0;
  std::vector<Span> segments_;
  std::uint32_t lineStart_ = 0;

  /// Of the present segment: where it starts, its words so far, and whether it opened with a
  /// concession.
  std::uint32_t start_ = 0;
  std::size_t words_ = 0;
  bool isConceding_ = false;
};

}  // namespace

std::vector<Span> findSegments(std::string_view text) { return Segmenter(text).run(); }

}  // namespace textlogit
