#include "text/porter_stemmer.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace textlogit {
namespace {

/// The last eight bytes of a word as a little-endian number, with the last in the highest place.
using Tail = std::uint64_t;

/// One to eight letters, in a form that one comparison finds in a tail.
struct Suffix {
  template <std::size_t N>
  constexpr Suffix(const char (&letters)[N]) : size(N - 1) {
    for (std::size_t i = 0; i < size; ++i) {
      tail = tail >> 8 | static_cast<Tail>(letters[i]) << 56;
      mask = mask >> 8 | Tail{0xFF} << 56;
    }
  }

  Tail tail = 0;
  Tail mask = 0;
  std::size_t size;
};

struct Rule {
  Suffix suffix;
  std::string_view replacement;
};

/// Rules of which the first that fits decides. Most words fit none, which a hash of their last two
/// letters shows at once.
class Step {
 public:
  constexpr explicit Step(std::span<const Rule> rules) : rules_(rules) {
    for (const Rule& rule : rules) mayFit_[hashOf(rule.suffix.tail)] = true;
  }

  [[nodiscard]] const Rule* find(Tail tail) const {
    if (!mayFit_[hashOf(tail)]) return nullptr;
    for (const Rule& rule : rules_) {
      if ((tail & rule.suffix.mask) == rule.suffix.tail) return &rule;
    }
    return nullptr;
  }

 private:
  static constexpr std::uint8_t hashOf(Tail tail) { return (tail >> 56) * 27 + (tail >> 48); }

  std::span<const Rule> rules_;
  std::array<bool, 256> mayFit_{};
};

constexpr Rule kIrregularWords[] = {
    {"sky", "sky"},        {"skies", "sky"},       {"dying", "die"},        {"lying", "lie"},
    {"tying", "tie"},      {"news", "news"},       {"innings", "inning"},   {"inning", "inning"},
    {"outings", "outing"}, {"outing", "outing"},   {"cannings", "canning"}, {"canning", "canning"},
    {"howe", "howe"},      {"proceed", "proceed"}, {"exceed", "exceed"},    {"succeed", "succeed"}};

constexpr Rule kDoubleSuffixes[] = {
    {"ational", "ate"}, {"tional", "tion"}, {"enci", "ence"},   {"anci", "ance"},
    {"izer", "ize"},    {"bli", "ble"},     {"entli", "ent"},   {"eli", "e"},
    {"ousli", "ous"},   {"ization", "ize"}, {"ation", "ate"},   {"ator", "ate"},
    {"alism", "al"},    {"iveness", "ive"}, {"fulness", "ful"}, {"ousness", "ous"},
    {"aliti", "al"},    {"iviti", "ive"},   {"biliti", "ble"},  {"fulli", "ful"}};

constexpr Rule kDerivations[] = {{"icate", "ic"}, {"ative", ""}, {"alize", "al"}, {"iciti", "ic"},
                                 {"ical", "ic"},  {"ful", ""},   {"ness", ""}};

constexpr Rule kLastSuffixes[] = {
    {"al", ""},   {"ance", ""}, {"ence", ""},  {"er", ""},   {"ic", ""},  {"able", ""},
    {"ible", ""}, {"ant", ""},  {"ement", ""}, {"ment", ""}, {"ent", ""}, {"ou", ""},
    {"ism", ""},  {"ate", ""},  {"iti", ""},   {"ous", ""},  {"ive", ""}, {"ize", ""}};

constexpr Step kIrregular(kIrregularWords);
constexpr Step kStep2(kDoubleSuffixes);
constexpr Step kStep3(kDerivations);
constexpr Step kStep4(kLastSuffixes);

constexpr ByteSet kVowels("aeiou");

/// The steps carry the paper's numbers. A stem is given by its size in bytes. Every character
/// outside ASCII is a consonant.
class Stemmer {
 public:
  explicit Stemmer(std::span<char> word) : word_(word.data()) { resize(word.size()); }

  std::size_t run() {
    if (!hasMoreLettersThan(2, size_)) return size_;
    if (const Rule* rule = kIrregular.find(tail_); rule != nullptr && rule->suffix.size == size_) {
      replace(size_, rule->replacement);
      return size_;
    }
    step1a();
    step1b();
    step1c();
    step2();
    apply(kStep3, 1);
    step4();
    step5();
    return size_;
  }

 private:
  void step1a() {
    if (endsWith("ies")) {
      drop(isOneLetter(size_ - 3) ? 1 : 2);
    } else if (endsWith("sses")) {
      drop(2);
    } else if (endsWith("s") && !endsWith("ss")) {
      drop(1);
    }
  }

  void step1b() {
    if (endsWith("ied")) {
      drop(isOneLetter(size_ - 3) ? 1 : 2);
    } else if (endsWith("eed")) {
      if (measure(size_ - 3) > 0) drop(1);
    } else if (removeAfterVowel("ed") || removeAfterVowel("ing")) {
      if (endsInDoubleConsonant()) {
        if (!endsWith("l") && !endsWith("s") && !endsWith("z")) resize(previous(size_));
      } else if (endsWith("at") || endsWith("bl") || endsWith("iz") ||
                 (measure(size_) == 1 && endsInShortSyllable(size_))) {
        replace(0, "e");
      }
    }
  }

  void step1c() {
    if (endsWith("y") && hasMoreLettersThan(1, size_ - 1) && isConsonant(size_ - 2)) {
      replace(1, "i");
    }
  }

  void step2() {
    if (endsWith("alli") && measure(size_ - 4) > 0) drop(2);
    if (endsWith("logi") && measure(size_ - 3) > 0) drop(1);
    apply(kStep2, 1);
  }

  void step4() {
    if (endsWith("sion") || endsWith("tion")) {
      if (measure(size_ - 3) > 1) drop(3);
    } else {
      apply(kStep4, 2);
    }
  }

  void step5() {
    if (endsWith("e")) {
      const std::size_t m = measure(size_ - 1);
      if (m > 1 || (m == 1 && !endsInShortSyllable(size_ - 1))) drop(1);
    }
    if (endsWith("ll") && measure(size_ - 1) > 1) drop(1);
  }

  void apply(const Step& step, std::size_t leastMeasure) {
    const Rule* rule = step.find(tail_);
    if (rule != nullptr && measure(size_ - rule->suffix.size) >= leastMeasure) {
      replace(rule->suffix.size, rule->replacement);
    }
  }

  bool removeAfterVowel(const Suffix& suffix) {
    if (!endsWith(suffix) || !hasVowel(size_ - suffix.size)) return false;
    drop(suffix.size);
    return true;
  }

  void replace(std::size_t suffixSize, std::string_view replacement) {
    std::size_t size = size_ - suffixSize;
    for (const char letter : replacement) word_[size++] = letter;
    resize(size);
  }

  void drop(std::size_t count) { resize(size_ - count); }

  void resize(std::size_t size) {
    size_ = size;
    const std::size_t length = std::min(size, sizeof(Tail));
    std::memcpy(&tail_, word_ + size - length, sizeof(Tail));
    tail_ <<= 8 * (sizeof(Tail) - length);
  }

  [[nodiscard]] bool endsWith(const Suffix& suffix) const {
    return (tail_ & suffix.mask) == suffix.tail;
  }

  /// The paper's m: how often a consonant follows a vowel.
  [[nodiscard]] std::size_t measure(std::size_t stem) const {
    std::size_t m = 0;
    bool afterVowel = false;
    for (std::size_t i = 0; i < stem; ++i) {
      const bool isVowel = kVowels.has(word_[i]) || (word_[i] == 'y' && i > 0 && !afterVowel);
      m += static_cast<std::size_t>(afterVowel && !isVowel);
      afterVowel = isVowel;
    }
    return m;
  }

  /// The paper's *v*.
  [[nodiscard]] bool hasVowel(std::size_t stem) const {
    return stem > 0 && (!isConsonant(stem - 1) || measure(stem) > 0);
  }

  /// The paper's *d.
  [[nodiscard]] bool endsInDoubleConsonant() const {
    const std::size_t last = previous(size_);
    return last > 0 && isConsonant(last) &&
           std::equal(word_ + previous(last), word_ + last, word_ + last, word_ + size_);
  }

  /// The paper's *o: consonant, vowel, and a consonant other than w, x and y. NLTK adds a stem of
  /// just a vowel and a consonant.
  [[nodiscard]] bool endsInShortSyllable(std::size_t stem) const {
    const std::size_t last = previous(stem);
    if (last == 0 || !isConsonant(last) || isConsonant(last - 1)) return false;
    return last == 1 || (isConsonant(last - 2) && (word_[last] < 'w' || word_[last] > 'y'));
  }

  /// A y is a vowel after a consonant, so the letters of a run of them take turns.
  [[nodiscard]] bool isConsonant(std::size_t i) const {
    bool isFlipped = false;
    for (; i > 0 && word_[i] == 'y'; --i) isFlipped = !isFlipped;
    return kVowels.has(word_[i]) == isFlipped;
  }

  [[nodiscard]] bool isOneLetter(std::size_t stem) const { return stem > 0 && previous(stem) == 0; }

  [[nodiscard]] bool hasMoreLettersThan(int count, std::size_t stem) const {
    for (; count > 0 && stem > 0; --count) stem = previous(stem);
    return stem > 0;
  }

  [[nodiscard]] std::size_t previous(std::size_t at) const {
    return startOfPrevious({word_, size_}, at);
  }

  char* word_;
  std::size_t size_ = 0;
  Tail tail_ = 0;
};

}  // namespace

std::size_t porterStem(std::span<char> word) { return word.empty() ? 0 : Stemmer(word).run(); }

}  // namespace textlogit
