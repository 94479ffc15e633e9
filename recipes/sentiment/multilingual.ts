// What the multilingual model learns from, beside the English model's rows, and with which options.
import { train, type Model } from 'textlogit';
import { readSet } from '../../js/scripts/data-sets.js';
import { cuesOf, englishCues } from './cues.js';
import { options, trainingSets } from './english.js';
import { languages } from './languages.js';
import { bySign, lexicons } from './lexicons.js';
import { madeUpRows } from './made-up-rows.js';
import { seededRandom } from './random.js';
import { balanced, weighted } from './row.js';
import { sentenceSets } from './supplement.js';
import { vocabularies } from './vocabularies.js';

const maxBytes = 660_000;
/** More rows teach more of the words' stems, and take longer to learn. */
const rowsPerLanguage = 40_000;
/** A larger score leaves more to the word lists, and less to the words' stems and characters. */
const lexiconScore = 2;
/** Below this product of a word's polarity and a power of its share, it is not worth its bytes. */
const leastWorth = 0.035;

/** The public sets in other languages, and how much each of their rows counts. */
const sources = {
  'xlmt-arabic': 6,
  'xlmt-french': 6,
  'xlmt-german': 6,
  'xlmt-italian': 6,
  'chinese-waimai': 5,
};

/** The model file. The English model lends its words' polarities to the other languages. */
export async function trainMultilingual(english: Model): Promise<Uint8Array> {
  const random = seededRandom();
  const cues = cuesOf([englishCues, ...languages.map(({ lists }) => lists)]);
  const { scopeEnds, ...openers } = cues;
  const isCue = new Set(Object.values(openers).flat());
  const words = vocabularies(english);
  const rows = [
    // The other languages' neutral rows count in full, so the English ones must too.
    ...trainingSets({ neutralTrust: 1 }).values(),
    ...Object.entries(sources).map(([name, weight]) => balanced(readSet(name, 'train'), weight)),
    ...[...sentenceSets('foreign-sentences').values()].map((written) => weighted(written, 5)),
    ...languages.map((language) =>
      madeUpRows(language, words.get(language.code) ?? [], isCue, rowsPerLanguage, random),
    ),
  ].flat();
  const scores = [...words.values()]
    .flat()
    .filter(([word, share, it]) => !isCue.has(word) && Math.abs(it) * share ** 0.15 > leastWorth)
    .map(([word, , polarity]) => [word, lexiconScore * polarity] as const);
  const model = await train(rows, {
    ...options,
    ...openers,
    scopeEnds,
    charNgrams: [3, 5],
    C: 0.4,
    lexicons: { ...lexicons(), ...bySign('any language', scores) },
  });
  return model.save({ maxBytes });
}
