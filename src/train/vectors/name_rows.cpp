#include "train/vectors/name_rows.hpp"

#include <algorithm>

namespace textlogit {
namespace {

/// In rows. More helps good names, and lets arbitrary ones do more harm.
constexpr float kWeightOfName = 2.5;

bool isLower(char byte) { return byte >= 'a' && byte <= 'z'; }
bool isUpper(char byte) { return byte >= 'A' && byte <= 'Z'; }

/// Takes a string in JSON. The escapes of quotes and white space become spaces.
std::string wordsOf(std::string_view label) {
  std::string words;
  for (std::size_t at = 1; at + 1 < label.size(); ++at) {
    const char byte = label[at];
    const bool endsInitials = isUpper(label[at - 1]) && isLower(label[at + 1]) &&
                              isLower(label[std::min(at + 2, label.size() - 1)]);
    if (isUpper(byte) && (isLower(label[at - 1]) || endsInitials)) words += ' ';
    words += kSeparators.find(byte) == std::string_view::npos ? byte : ' ';
    if (byte == '\\') ++at;
  }
  return words;
}

}  // namespace

void addNameRows(std::span<const std::string> labels, std::size_t first,
                 std::optional<std::uint32_t> fallback, std::vector<MadeUpRow>& added) {
  for (auto label = static_cast<std::uint32_t>(first); label < labels.size(); ++label) {
    if (label == fallback || !labels[label].starts_with('"')) continue;
    std::string words = wordsOf(labels[label]);
    // A letter only numbers its label, and "a" would claim every text with that article.
    if (words.size() == 1 && (isLower(words[0]) || isUpper(words[0]))) continue;
    added.push_back({std::move(words), label, kWeightOfName});
  }
}

}  // namespace textlogit
