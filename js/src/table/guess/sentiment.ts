// Which of the built-in sentiment models suits some texts: the one that knows their words.
import { evenSample } from '../../common/sample.js';
import type { AnyModel } from '../../types.js';
import { abridged } from '../cells.js';

/** With fewer, chance would pick enough odd texts of a long English file, sooner or later. */
const MOST_TEXTS = 400;
/** A text is foreign if the English model's coverage is below this, and the other's is higher by the gain. */
const ENGLISH_COVERAGE = 0.7;
const LEAST_GAIN = 0.25;
/** A lone text has no others to speak for it, and a wrong switch costs no other text anything. */
const LEAST_GAIN_ALONE = 0.05;
/** The share of foreign texts from which they gain more than the English ones lose. */
const LEAST_SHARE = 0.05;

type Reader = Pick<AnyModel, 'predict'>;

/** The English model knows the commonest words of such texts, but only so as to be unsure of them. */
function isInOtherScript(text: string): boolean {
  const others = text.match(/[^\P{L}\p{Script=Latin}]/gu)?.length ?? 0;
  return others > 0 && others > (text.match(/\p{Script=Latin}/gu)?.length ?? 0);
}

/** The multilingual model, if the texts call for it. Plain English does not even load it. */
export async function multilingualFor<Multilingual extends Reader>(
  texts: readonly string[],
  english: Reader,
  loadMultilingual: () => Promise<Multilingual>,
): Promise<Multilingual | undefined> {
  const sample = evenSample(texts, MOST_TEXTS).map(abridged);
  const unknown = sample
    .map((text) => ({ text, coverage: isInOtherScript(text) ? 0 : english.predict(text).coverage }))
    .filter(({ text, coverage }) => coverage < ENGLISH_COVERAGE && text !== '');
  const least = Math.max(1, LEAST_SHARE * sample.length);
  if (unknown.length < least) return undefined;

  const multilingual = await loadMultilingual();
  const gain = sample.length === 1 ? LEAST_GAIN_ALONE : LEAST_GAIN;
  const foreign = unknown.filter(
    ({ text, coverage }) => multilingual.predict(text).coverage >= coverage + gain,
  );
  return foreign.length < least ? undefined : multilingual;
}
