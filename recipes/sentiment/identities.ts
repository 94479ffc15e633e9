// Counterfactual substitution (Maudslay et al., 2019): where a row names someone or a group, it
// gets a random other in that place, so that no name or group learns the mood of its rows.
import { pick, type Random } from './random.js';
import type { Row } from './row.js';
import { fillersOf, words } from './supplement.js';

export const identityKinds = [
  'name',
  'kin',
  'group',
  'religion',
  'faith',
  'nationality',
  'country',
];
/** Rows about these have a mood in common, which a swap within the kind would keep. */
const standIns: Readonly<Record<string, string>> = {
  group: 'nationality',
  religion: 'nationality',
  faith: 'country',
};
const pronouns = [
  ['he', 'she'],
  ["he's", "she's"],
  ['him', 'his', 'her'],
  ['himself', 'herself'],
  ['men', 'women', 'boys', 'girls'],
];
const masks = {
  '[name]': 'name',
  '[person]': 'name',
  '[religion]': 'nationality',
  '[location]': 'country',
};

const wordOrMask = /\[[A-Z]+\]|\p{L}+(?:['’]\p{L}+)?/gu;

/** Words that have a capital in the middle of sentences, and hardly ever lack it. */
export function findProperNouns(rows: readonly Row[]): Set<string> {
  const evidence = new Map<string, number>();
  for (const { text } of rows) {
    for (const [word] of text.matchAll(/(?<=\b[a-z]+ )[A-Z]?[a-z]{2,}\b(?!['’])/g)) {
      const lower = word.toLowerCase();
      evidence.set(lower, (evidence.get(lower) ?? 0) + (word === lower ? -4 : 1));
    }
  }
  for (const word of [...words.values()].flat()) evidence.delete(word);
  return new Set([...evidence].filter(([, count]) => count >= 2).map(([word]) => word));
}

export function swapIdentities(
  rows: readonly Row[],
  properNouns: ReadonlySet<string>,
  random: Random,
): Row[] {
  const alternatives = new Map<string, readonly string[]>([
    ...[...properNouns].map((word) => [word, fillersOf('name')] as const),
    ...identityKinds.flatMap((kind) =>
      fillersOf(kind).map(
        (term) => [term.toLowerCase(), fillersOf(standIns[kind] ?? kind)] as const,
      ),
    ),
    ...pronouns.flatMap((terms) => terms.map((term) => [term, terms] as const)),
    ...Object.entries(masks).map(([mask, kind]) => [mask, fillersOf(kind)] as const),
  ]);
  const swap = (word: string) => {
    const terms = alternatives.get(word.toLowerCase());
    return terms ? pick(terms, random) : word;
  };
  return rows.map((row) => ({ ...row, text: row.text.replace(wordOrMask, swap) }));
}
