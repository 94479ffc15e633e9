// The spellings of labels in a file to the labels of a model.
import type { Label } from '../types.js';
import { fold } from './cells.js';
import { list, quote } from './wording.js';

const WHOLE_NUMBER = /^(0|-?[1-9]\d{0,14})(\.0+)?$/;
const JOINER = /[|,;]/;
const NO_VALUE = ['-', '?', 'n/a', 'na', 'nan', 'null'];
/** In fewer rows than this, a label with one row is no surprise. */
const MANY_ROWS = 20;

/**
 * Maps each spelling, given with its number of rows, to a label. Spellings that differ only in case
 * or outer spaces get one: that of the model which has the `known` labels, or else the commonest.
 */
export function mergeSpellings(
  counts: ReadonlyMap<string, number>,
  known: readonly Label[],
  notices: string[],
): Map<string, Label> {
  const exact = new Map(known.map((label) => [String(label), label]));
  const byKey = new Map(known.map((label) => [fold(String(label)), label]));
  const toLabel = labelType([...counts.keys()].map(fold), known);
  const labels = new Map<string, Label>();
  const merged: string[] = [];
  const tidy = (spelling: string): string => spelling.trim().normalize();
  const votes = regroup(counts, tidy);
  // Ties go to lower case, whatever the order of the rows.
  const commonestFirst = [...counts.keys()].sort(
    (a, b) => (votes.get(tidy(b)) ?? 0) - (votes.get(tidy(a)) ?? 0) || (tidy(a) < tidy(b) ? 1 : -1),
  );
  for (const spelling of commonestFirst) {
    const own = toLabel(tidy(spelling));
    const key = fold(String(own));
    const label = exact.get(spelling) ?? byKey.get(key) ?? own;
    byKey.set(key, byKey.get(key) ?? label);
    labels.set(spelling, label);
    if (String(label) !== spelling) merged.push(`${quote(spelling)} as ${quote(String(label))}`);
  }
  if (merged.length > 0) notices.push(`Merged spellings of the same label: read ${list(merged)}.`);
  notices.push(...doubts(counts, labels, known));
  return labels;
}

function regroup(
  counts: ReadonlyMap<string, number>,
  keyOf: (spelling: string) => string,
): Map<string, number> {
  const sums = new Map<string, number>();
  for (const [spelling, amount] of counts) {
    const key = keyOf(spelling);
    sums.set(key, (sums.get(key) ?? 0) + amount);
  }
  return sums;
}

/** CSV has no types, so the values decide for all formats alike. A model's own type comes first. */
function labelType(keys: string[], known: readonly Label[]): (spelling: string) => Label {
  if (known.some((label) => typeof label === 'string')) return String;
  if (keys.every((key) => WHOLE_NUMBER.test(key))) return Number;
  if (keys.every((key) => key === 'true' || key === 'false'))
    return (text) => fold(text) === 'true';
  return String;
}

/** Notices of labels that may be slips. */
function doubts(
  counts: ReadonlyMap<string, number>,
  labels: ReadonlyMap<string, Label>,
  known: readonly Label[],
): string[] {
  const rows = regroup(counts, (spelling) => String(labels.get(spelling)));
  const total = [...rows.values()].reduce((sum, amount) => sum + amount, 0);
  for (const label of known) rows.delete(String(label));
  const names = [...rows.keys()];
  const skeleton = (name: string): string =>
    fold(name.normalize('NFKC'))
      .replace(/\.$/, '')
      .replace(/[\s_-](?=\p{L})/gu, '');
  const alike = regroup(new Map(names.map((name) => [name, 1])), skeleton);
  const suspects: [string, (name: string) => boolean][] = [
    ['Labels that look alike, but were kept apart', (name) => alike.get(skeleton(name)) !== 1],
    [
      'Labels that look like several, but were not split',
      (name) => JOINER.test(name) && name.split(JOINER).some((part) => rows.has(part.trim())),
    ],
    [
      'Labels that may mean "no label", for which a cell must be empty',
      (name) => NO_VALUE.includes(fold(name)),
    ],
    [
      'Labels with only one row, which may be slips',
      (name) => total >= MANY_ROWS && rows.get(name) === 1,
    ],
  ];
  return suspects.flatMap(([doubt, applies]) => {
    const found = names.filter(applies).map(quote);
    return found.length > 0 ? [`${doubt}: ${list(found)}.`] : [];
  });
}
