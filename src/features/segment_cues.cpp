#include "features/segment_cues.hpp"

#include <algorithm>
#include <array>

#include "text/accents.hpp"
#include "text/unicode_tokenizer.hpp"
#include "text/word_set.hpp"

namespace textlogit::segment_cues {
namespace {

constexpr std::uint32_t kEnglish = kFirstLanguage;
constexpr std::uint32_t kSpanish = kFirstLanguage << 1;
constexpr std::uint32_t kFrench = kFirstLanguage << 2;
constexpr std::uint32_t kItalian = kFirstLanguage << 3;
constexpr std::uint32_t kPortuguese = kFirstLanguage << 4;
constexpr std::uint32_t kTurkish = kFirstLanguage << 5;

struct List {
  std::uint32_t roles;
  /// With spaces between the cues, and underscores between the words of one.
  std::string_view cues;
};

constexpr auto kLists = std::to_array<List>({
    {kTurn,
     "but however whereas nevertheless nonetheless and_yet on_the_other_hand except_that "
     "pero sin_embargo no_obstante en_cambio "
     "cependant pourtant toutefois néanmoins en_revanche par_contre "
     "aber jedoch allerdings trotzdem dennoch "
     "però tuttavia eppure "
     "porém contudo no_entanto "
     "maar echter "
     "но однако зато тем_не_менее "
     "fakat ancak lakin "
     "لكن ولكن لكنه ولكنه لكنها ولكنها لكني ولكني لكنني ولكنني لكنهم ولكنهم لكننا ولكننا إلا_أن "
     "लेकिन मगर परंतु परन्तु किंतु किन्तु "
     "tapi tetapi akan_tetapi namun sayangnya "
     "하지만 그러나 그런데 근데 그렇지만 "
     "但 可是 不过 不過 然而"},
    {kTurn | kFrench, "mais"},
    {kTurn | kItalian, "ma"},
    {kTurn | kPortuguese, "mas"},
    {kTurn | kTurkish, "ama"},
    {kTurnAfterComma,
     "yet while except unfortunately sadly doch mentre mientras_que tandis_que а पर 只是 بينما"},
    {kTurn | kConcession,
     "although though even_though albeit despite a_pesar_de malgré nonostante apesar_de ondanks "
     "несмотря_на "
     "aunque bien_que même_si obwohl sebbene anche_se benché embora "
     "hoewel хотя हालांकि हालाँकि meskipun walaupun"},
    {kConcession, "while 虽然 雖然"},
    {kIdiom,
     "nothing_but anything_but everything_but help_but choice_but last_but but_also as_though "
     "mais_aussi mais_également ma_anche mas_também alleen_maar maar_ook но_и tetapi_juga 不但 "
     "非但"},
    {kConjunction, "and y et und e en и ve dan"},

    {kTitle,
     "mr mrs ms dr prof st mt vs cf approx sr sra srta dra mme mlle sig dott hr fr bzw ca ggf inkl "
     "evtl vgl bijv dhr mevr ej sn bpk jl ул डॉ"},
    {kAbbreviation,
     "etc inc ltd co corp jr dept ave blvd esp incl misc min mins hrs oz lb lbs ft sq ex ecc usw "
     "enz vb dll dsb aprox env руб коп тыс др см мин"},
    {kBeforeNumber,
     "no nr núm vol fig pp pág art ch tel ext apt est rs rp max стр jan feb mar apr jun jul aug "
     "sep "
     "sept oct nov dec"},
    {kBeforeOrdinal, "am im zum zur vom beim der die das den dem ab bis seit"},
    {kOpener, "the it we they this he she my our i"},

    {kFullStop | kTerminator, "."},
    {kTerminator, "! ? ... 。 ؟ ۔ । ॥ ። ፧ ։ ။ ។ །"},
    {kComma, ", ; 、 ، ؛ — – -"},
    {kOpening, "( [ « 「 『 ¿ ¡ \" '"},
    {kClosing, ") ] » 」 』 \" '"},

    {kEnglish, "the is and was my to of"},
    {kSpanish, "el es y muy los las lo del con una me por"},
    {kFrench, "le les est et je pas une du il des c'est j'ai pour avec ne"},
    {kItalian, "il è di che non molto per sono con una ho lo del"},
    {kPortuguese, "o os é não muito um uma do da em com eu foi para"},
    {kTurkish, "bir çok ve bu değil için iyi"},
});

constexpr std::string_view kEndings =
    "けれども けれど けども けど ですが ますが したが せんが だが いが、 たが、 るが、 ものの、 "
    "のに、 "
    "지만 는데 은데 한데 으나";

CueTable makeTable() {
  CueTable cues;
  UnicodeTokenizer tokenizer;
  TokenList tokens;
  for (const List& list : kLists) {
    for (std::string& cue : splitAtSpaces(list.cues)) {
      std::replace(cue.begin(), cue.end(), '_', ' ');
      for (const std::string& spelling : spellingsOf(cue)) {
        tokenizer.tokenize(spelling, tokens);
        cues.add(tokens) |= list.roles;
      }
    }
  }
  return cues;
}

}  // namespace

const CueTable& table() {
  static const CueTable cues = makeTable();
  return cues;
}

std::size_t turningEnding(std::string_view text) {
  static const std::vector<std::string> endings = splitAtSpaces(kEndings);
  for (const std::string& ending : endings) {
    if (text.starts_with(ending)) return ending.size();
  }
  return 0;
}

}  // namespace textlogit::segment_cues
