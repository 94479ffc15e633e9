// Counterfactual substitution (Maudslay et al., 2019): where a row names someone or a group, it
// gets a random other in that place, so that no name or group learns the mood of its rows.
import { pick, type Random } from './random.js';
import type { Row } from './row.js';
import { fillersOf } from './supplement.js';

const kinds = ['name', 'kin', 'group', 'religion', 'faith', 'nationality', 'country'];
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
  '[religion]': 'religion',
  '[location]': 'country',
};

const wordOrMask = /\[[A-Z]+\]|\p{L}+(?:['’]\p{L}+)?/gu;

export function swapIdentities(rows: readonly Row[], random: Random): Row[] {
  const alternatives = new Map<string, readonly string[]>([
    ...[...kinds.map(fillersOf), ...pronouns].flatMap((terms) =>
      terms.map((term) => [term.toLowerCase(), terms] as const),
    ),
    ...Object.entries(masks).map(([mask, kind]) => [mask, fillersOf(kind)] as const),
  ]);
  const swap = (word: string) => {
    const terms = alternatives.get(word.toLowerCase());
    return terms ? pick(terms, random) : word;
  };
  return rows.map((row) => ({ ...row, text: row.text.replace(wordOrMask, swap) }));
}
