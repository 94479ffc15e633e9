#include "text/encoded_data.hpp"

#include <algorithm>

#include "text/ascii.hpp"

namespace textlogit {
namespace {

// These are part of the model format.

constexpr ByteSet kEncodingBytes = kLettersAndDigits.with("+/=_-");
/// Base64 has one sign in 32 bytes. A path or a slug, whose words matter, has one in six or so.
constexpr std::size_t kLeastBytesPerSign = 8;

bool isData(std::string_view run) {
  if (run.size() < kShortestData) return false;
  std::size_t signs = 0;
  bool hasDigit = false;
  for (const char byte : run) {
    signs += static_cast<std::size_t>(!kLettersAndDigits.has(byte));
    hasDigit |= kDigits.has(byte);
  }
  return hasDigit && signs * kLeastBytesPerSign <= run.size();
}

}  // namespace

void maskEncodedData(char* text, std::size_t size) {
  // Any run that is long enough holds one of these chunks whole, and prose has a space in each.
  constexpr std::size_t kStride = kShortestData - kChunkSize;
  for (std::size_t at = kStride; at + kChunkSize <= size; at += kStride) {
    if (laneBits(loadChunk(text + at) <= ' ') != 0 || !kEncodingBytes.has(text[at])) continue;
    std::size_t start = at;
    while (start > 0 && kEncodingBytes.has(text[start - 1])) --start;
    at = kEncodingBytes.skip(text, at);
    if (!isData({text + start, at - start})) continue;
    // A link must keep its "://".
    if (start > 0 && text[start] == '/' && text[start - 1] == ':') start += 2;
    std::fill(text + start, text + at, kDataByte);
  }
}

}  // namespace textlogit
