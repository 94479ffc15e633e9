#include "text/stop_words.hpp"

#include "text/word_set.hpp"

namespace textlogit {
namespace {

constexpr std::string_view kEnglishWords =
    "i me my myself we our ours ourselves you you're you've you'll you'd your yours yourself "
    "yourselves he him his himself she she's her hers herself it it's its itself they them their "
    "theirs themselves what which who whom this that that'll these those am is are was were be "
    "been being have has had having do does did doing a an the and but if or because as until "
    "while of at by for with about against between into through during before after above below "
    "to from up down in out on off over under again further then once here there when where why "
    "how all any both each few more most other some such no nor not only own same so than too "
    "very s t can will just don don't should should've now d ll m o re ve y ain aren aren't "
    "couldn couldn't didn didn't doesn doesn't hadn hadn't hasn hasn't haven haven't isn isn't "
    "ma mightn mightn't mustn mustn't needn needn't shan shan't shouldn shouldn't wasn wasn't "
    "weren weren't won won't wouldn wouldn't";

constexpr std::string_view kPunctuation = R"(!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)";

}  // namespace

std::vector<std::string> englishStopWords() {
  std::vector<std::string> words = splitAtSpaces(kEnglishWords);
  for (std::size_t start = 0; start < kPunctuation.size(); ++start) {
    for (std::size_t length = 1; start + length <= kPunctuation.size(); ++length) {
      words.emplace_back(kPunctuation.substr(start, length));
    }
  }
  return words;
}

}  // namespace textlogit
