#include "text/tweet_cleaner.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

#include "text/ascii.hpp"
#include "text/html_entities.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

constexpr ByteSet kNeverBeforeHandle = kHandleBytes.with("!@#$%&*");
constexpr std::size_t kLongestHandle = 15;
constexpr std::size_t kLongestRun = 3;

// `\w` and `\s` as the course's patterns have them, in Python's `re`.
bool isWordCharacter(char32_t code) { return code == '_' || traitsOf(code).is(kAlphanumeric); }
bool isSpace(char32_t code) {
  return traitsOf(code).is(kWhiteSpace) || (code >= 0x1C && code <= 0x1F);
}

/// Replaces the bytes from `start` up to `end` with at most one character, which is no longer.
/// An empty range changes nothing.
struct Edit {
  std::size_t start = 0;
  std::size_t end = 0;
  std::optional<char32_t> replacement = std::nullopt;
};

/// Each step reads what the one before it left, as a chain of substitutions does.
class Cleaner {
 public:
  Cleaner(std::string& buffer, Origins* origins) : buffer_(buffer), origins_(origins) {}

  std::size_t run(std::string_view text) {
    copyWellFormed(text);
    edit(ByteIs{'$'}, &Cleaner::ticker);
    if (view().starts_with("RT")) edit(ByteIs{'R'}, &Cleaner::retweetMark);
    edit(ByteIs{':'}, &Cleaner::link);
    edit(ByteIs{'#'}, &Cleaner::hashSign);
    edit(ByteIs{'&'}, &Cleaner::entity);
    edit(ByteIs{'@'}, &Cleaner::handle);
    edit(mayStartLongRun, &Cleaner::longRun);
    return size_;
  }

 private:
  struct ByteIs {
    signed char byte;
    Chunk operator()(const char* bytes) const { return loadChunk(bytes) == byte; }
  };

  /// Marks every character outside ASCII, and the first of four equal bytes.
  static Chunk mayStartLongRun(const char* bytes) {
    const Chunk chunk = loadChunk(bytes);
    return inRange(chunk, -0x40, -1) |
           ((chunk == loadChunk(bytes + 1)) & (chunk == loadChunk(bytes + 2)) &
            (chunk == loadChunk(bytes + 3)));
  }

  void copyWellFormed(std::string_view text) {
    if (origins_ != nullptr) origins_->clear();
    for (std::size_t at = 0; at < text.size();) {
      growTo(buffer_, size_ + (text.size() - at) + kChunkSize + kMaxUtf8Length);
      const Chunk chunk = loadChunk(text, at);
      storeChunk(&buffer_[size_], chunk);
      const std::size_t count = std::min(firstLane(chunk), text.size() - at);
      if (count > 0) {
        if (origins_ != nullptr) appendCopied(*origins_, at, count);
        at += count;
        size_ += count;
      } else {
        const auto origin = static_cast<std::uint32_t>(at);
        size_ += encodeUtf8(decodeUtf8(text, at), &buffer_[size_]);
        if (origins_ != nullptr) origins_->resize(size_, origin);
      }
    }
    if (origins_ != nullptr) origins_->push_back(static_cast<std::uint32_t>(text.size()));
    growTo(buffer_, size_ + kLookahead);
    text_ = buffer_.data();
    std::fill_n(text_ + size_, kLookahead, '\0');
  }

  /// Asks `match` for an edit at each place that `marks` marks, and closes the gaps.
  template <typename Marks>
  void edit(Marks marks, Edit (Cleaner::*match)(std::size_t) const) {
    std::size_t read = 0;
    std::size_t written = 0;
    for (std::size_t at = 0; at < size_;) {
      const std::size_t lane = firstLane(marks(text_ + at));
      at += lane;
      if (lane == kChunkSize || at >= size_) continue;
      const Edit found = (this->*match)(at);
      at = std::max(at + 1, found.end);
      if (found.start == found.end) continue;
      written = move(read, found.start, written);
      if (found.replacement) written = put(*found.replacement, found.start, written);
      read = found.end;
    }
    if (read == written) return;
    size_ = move(read, size_ + 1, written) - 1;  // One more, for the last origin.
    std::fill_n(text_ + size_, kLookahead, '\0');
  }

  std::size_t move(std::size_t start, std::size_t end, std::size_t to) {
    if (to != start) {
      std::memmove(text_ + to, text_ + start, end - start);
      if (origins_ != nullptr) {
        std::copy(origins_->data() + start, origins_->data() + end, origins_->data() + to);
      }
    }
    return to + (end - start);
  }

  std::size_t put(char32_t code, std::size_t from, std::size_t to) {
    const std::size_t length = encodeUtf8(code, text_ + to);
    if (origins_ != nullptr) {
      std::fill_n(&(*origins_)[to], length, std::uint32_t{(*origins_)[from]});
    }
    return to + length;
  }

  [[nodiscard]] Edit ticker(std::size_t at) const {
    return {at, skipWhile(view(), at + 1, isWordCharacter)};
  }

  [[nodiscard]] Edit retweetMark(std::size_t at) const {
    const std::size_t end = at == 0 ? skipWhile(view(), 2, isSpace) : 0;
    return end > 2 ? Edit{0, end} : Edit{};
  }

  [[nodiscard]] Edit link(std::size_t colon) const {
    const std::string_view before = view().substr(0, colon);
    const std::size_t scheme = before.ends_with("http") ? 4 : before.ends_with("https") ? 5 : 0;
    if (scheme == 0 || !view().substr(colon).starts_with("://")) return {};
    const std::size_t end =
        skipWhile(view(), colon + 3, [](char32_t code) { return !isSpace(code); });
    return end > colon + 3 ? Edit{colon - scheme, end} : Edit{};
  }

  [[nodiscard]] Edit hashSign(std::size_t at) const { return {at, at + 1}; }

  /// Whatever looks like an entity is removed, even if it names no character.
  [[nodiscard]] Edit entity(std::size_t at) const {
    const std::size_t end = skipWhile(view(), at + 1, [](char32_t code) {
      return code != '&' && code != ';' && !traitsOf(code).is(kWhiteSpace);
    });
    if (end == at + 1 || text_[end] != ';') return {};
    const std::string_view body = view().substr(at + 1, end - at - 1);
    // No `#` is left by now, but NLTK reads "&x41;" as it reads "&#x41;".
    return {at, end + 1,
            body.starts_with('x') ? numberedEntity(body.substr(1), 16) : namedEntity(body)};
  }

  /// Only the first 15 characters of a longer name go.
  [[nodiscard]] Edit handle(std::size_t at) const {
    if (at > 0 && kNeverBeforeHandle.has(text_[at - 1])) return {};
    const std::size_t end = std::min(kHandleBytes.skip(text_, at + 1), at + 1 + kLongestHandle);
    return end > at + 1 && text_[end] != '@' ? Edit{at, end, U' '} : Edit{};
  }

  [[nodiscard]] Edit longRun(std::size_t at) const {
    std::size_t second = at;
    const char32_t first = decodeUtf8(view(), second);
    const std::size_t kept = at + kLongestRun * (second - at);
    const std::size_t end =
        skipWhile(view(), second, [first](char32_t code) { return code == first; });
    return end > kept ? Edit{kept, end} : Edit{};
  }

  [[nodiscard]] std::string_view view() const { return {text_, size_}; }

  std::string& buffer_;
  Origins* origins_;
  char* text_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace

std::size_t cleanTweet(std::string_view text, std::string& buffer, Origins* origins) {
  return Cleaner(buffer, origins).run(text);
}

}  // namespace textlogit
