#include "text/normalizer.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

#include "common/cold.hpp"
#include "text/ascii.hpp"
#include "text/html_entities.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

constexpr std::size_t kLongestEntity = 10;
/// One step of the main loop writes no more bytes than this: U+FDFA takes 33.
constexpr std::size_t kLongestStep = 48;
/// A mark moves past no more marks than this, the limit of Unicode's stream-safe text format.
constexpr int kMostMarksPassed = 30;

/// `body` is what stands between `&` and `;`.
std::optional<char32_t> decodeEntity(std::string_view body) {
  if (startsWithAnyCase(body, "#x")) return numberedEntity(body.substr(2), 16);
  if (body.starts_with('#')) return numberedEntity(body.substr(1), 10);
  return body == "apos" ? U'\'' : namedEntity(body);
}

class Normalizer {
 public:
  Normalizer(std::string_view text, std::string& buffer, Origins* origins, Edition edition)
      : text_(text), buffer_(buffer), origins_(origins), edition_(edition) {}

  std::size_t run() {
    if (origins_ != nullptr) origins_->clear();
    makeRoom();
    while (at_ < text_.size()) {
      const std::size_t count = isAscii(text_[at_]) ? copyPlainAscii() : copyPlainCharacters();
      if (count > 0) {
        if (origins_ != nullptr) appendCopied(*origins_, at_, count);
        at_ += count;
        size_ += count;
        continue;
      }
      rewriteCharacter();
    }
    if (origins_ != nullptr) origins_->push_back(static_cast<std::uint32_t>(at_));
    clearChunks(out_ + size_, kLookahead);
    return size_;
  }

 private:
  /// Apart from the main loop, which V8 then compiles in a fraction of the time.
  [[gnu::noinline]] void rewriteCharacter() {
    const std::size_t origin = at_;
    put(readCharacter());
    if (origins_ != nullptr) origins_->resize(size_, static_cast<std::uint32_t>(origin));
    makeRoom();
  }

  /// Makes room for the rest of the text as it stands, and for one character that grows.
  void makeRoom() {
    const std::size_t needed = size_ + (text_.size() - at_) + kLongestStep + kLookahead;
    if (needed <= capacity_) return;
    growTo(buffer_, needed + needed / 8);
    out_ = buffer_.data();
    capacity_ = buffer_.size();
  }

  /// Lower-cases bytes up to the first that needs more than that, and returns how many.
  std::size_t copyPlainAscii() {
    const std::string_view text = text_;
    const std::size_t start = at_;
    char* const out = out_ + size_;
    for (std::size_t count = 0;; count += kChunkSize) {
      const Chunk chunk = loadChunk(text, start + count);
      storeChunk(out + count, toLowerAscii(chunk));
      const std::size_t plain = firstLane((chunk <= 0) | (chunk == '&') | (chunk == '<') |
                                          (chunk == '`') | (chunk == 0x7F));
      if (plain < kChunkSize) return count + plain;
    }
  }

  /// Copies characters outside ASCII, and spaces, while they are already in normal form. Returns
  /// how many bytes that was.
  [[gnu::noinline]] std::size_t copyPlainCharacters() {
    const std::string_view rest = text_.substr(at_);
    char* const out = out_ + size_;
    std::size_t count = 0;
    // Less one, so that rank 0 wraps round to the top and may follow anything.
    std::uint8_t leastRank = UINT8_MAX;
    while (count + kMaxUtf8Length <= rest.size()) {
      std::size_t next = count;
      const char32_t code = decodeUtf8(rest, next);
      const CharTraits& traits = traitsOf(code);
      const auto rank = static_cast<std::uint8_t>(traits.markRank - 1);
      const bool isOneByte = next == count + 1;  // ASCII, or a malformed byte
      if (traits.kind > CharKind::kMark || rank < leastRank || (isOneByte && code != ' ')) break;
      std::memcpy(out + count, rest.data() + count, kMaxUtf8Length);
      leastRank = traits.markRank == 0 ? 0 : rank;
      count = next;
    }
    return count;
  }

  char32_t readCharacter() {
    const char32_t code = decodeUtf8(text_, at_);
    if (code == '&') return readEntity().value_or(code);
    if (code == '<' && skipLineBreak()) return ' ';
    return code;
  }

  std::optional<char32_t> readEntity() {
    const std::size_t length = text_.substr(at_, kLongestEntity).find(';');
    if (length == std::string_view::npos) return std::nullopt;
    const std::string_view body = text_.substr(at_, length);
    const std::optional<char32_t> code = decodeEntity(body);
    if (code) at_ += length + 1;
    return code;
  }

  bool skipLineBreak() {
    for (const std::string_view rest : {"br>", "br/>", "br />", "/br>"}) {
      if (startsWithAnyCase(text_.substr(at_), rest)) {
        at_ += rest.size();
        return true;
      }
    }
    return false;
  }

  void put(char32_t code) {
    const CharTraits& traits = traitsOf(code);
    if (edition_ > 1 && traits.is(kSign)) {
      append(code);
      return;
    }
    if (traits.kind != CharKind::kMapped) {
      putUnmapped(code, traits);
      return;
    }
    const std::string_view form = normalForm(code);
    for (std::size_t at = 0; at < form.size();) {
      const char32_t part = decodeUtf8(form, at);
      putUnmapped(part, traitsOf(part));
    }
  }

  void putUnmapped(char32_t code, const CharTraits& traits) {
    switch (traits.kind) {
      case CharKind::kCapital:
        append(code + traits.toLower);
        break;
      case CharKind::kMark:
        if (!dotsAnI(code)) putMark(code, traits.markRank);
        break;
      case CharKind::kHangulSyllable:
        putJamo(code);
        break;
      case CharKind::kJoiner:
        if (joinsEmoji()) append(code);
        break;
      case CharKind::kTag:
        if (continuesFlag()) append(code);
        break;
      default:
        append(code);
    }
  }

  /// Canonical ordering, by insertion.
  void putMark(char32_t mark, std::uint8_t rank) {
    const std::size_t end = size_;
    std::size_t place = end;
    for (int passed = 0; rank != 0 && place > 0 && passed < kMostMarksPassed; ++passed) {
      std::size_t before = place;
      if (traitsOf(decodeUtf8Before(written(), before)).markRank <= rank) break;
      place = before;
    }
    append(mark);
    if (place == end) return;
    std::memmove(out_ + place + (size_ - end), out_ + place, end - place);
    encodeUtf8(mark, out_ + place);
  }

  /// The Unicode Standard, section 3.12.
  void putJamo(char32_t syllable) {
    constexpr char32_t kVowels = 21;
    constexpr char32_t kEndings = 28;
    const char32_t index = syllable - 0xAC00;
    const auto appendJamo = [&](std::uint8_t place) {
      size_ += encodeUtf8(0x1100 + place, out_ + size_);
    };
    appendJamo(index / (kVowels * kEndings));
    appendJamo(0x61 + index / kEndings % kVowels);
    if (index % kEndings != 0) appendJamo(0xA7 + index % kEndings);
  }

  /// Case folding gives İ as an i with a second dot.
  [[nodiscard]] bool dotsAnI(char32_t mark) const {
    return mark == kDotAbove && edition_ > 1 && lastWritten() == 'i';
  }

  [[nodiscard]] bool joinsEmoji() const {
    std::size_t next = at_;
    return traitsOf(lastWritten()).kind == CharKind::kEmoji && next < text_.size() &&
           traitsOf(decodeUtf8(text_, next)).kind == CharKind::kEmoji;
  }

  [[nodiscard]] bool continuesFlag() const {
    const char32_t last = lastWritten();
    return last == kBlackFlag || traitsOf(last).kind == CharKind::kTag;
  }

  [[gnu::noinline]] void append(char32_t code) { size_ += encodeUtf8(code, out_ + size_); }

  [[nodiscard]] std::string_view written() const { return {out_, size_}; }

  [[nodiscard]] char32_t lastWritten() const {
    std::size_t at = size_;
    return at == 0 ? U' ' : decodeUtf8Before(written(), at);
  }

  std::string_view text_;
  std::string& buffer_;
  Origins* origins_;
  Edition edition_;
  std::size_t at_ = 0;
  char* out_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace

std::size_t normalize(std::string_view text, std::string& buffer, Origins* origins,
                      Edition edition) {
  return Normalizer(text, buffer, origins, edition).run();
}

TEXTLOGIT_COLD std::string normalized(std::string_view text, Edition edition) {
  std::string buffer;
  buffer.resize(normalize(text, buffer, nullptr, edition));
  return buffer;
}

}  // namespace textlogit
