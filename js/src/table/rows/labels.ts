// The spellings of labels in a file to the labels of a model.
import type { Label } from '../../types.js';
import { countEach, fold } from '../cells.js';
import { mayMeanNothing } from '../guess/values.js';
import type { DecimalMark } from '../types.js';
import { list, quote } from '../wording.js';

const NUMBER = /^(0|-?[1-9]\d{0,14}|-0(?=\.))(\.\d{1,15})?$/;
/** Marks that stand between labels more often than inside one, and those that do not. */
const JOINER = /[|,;#+]/;
const WEAK_JOINER = /\s*[\s/&]\s*/;
/** In fewer rows than this, a label with one row is no surprise. */
const MANY_ROWS = 20;

/**
 * Maps each spelling, given with its number of rows, to a label. Spellings that differ only in case,
 * outer spaces or a number's last zeros get one: that of the model which has the `known` labels, or else the commonest.
 */
export function mergeSpellings(
  counts: ReadonlyMap<string, number>,
  known: readonly Label[],
  decimal: DecimalMark,
  notices: string[],
): Map<string, Label> {
  const exact = new Map(known.map((label) => [String(label), label]));
  const keyOf = (spelling: string): string => {
    const digits = fold(spelling).replace(decimal, '.');
    return NUMBER.test(digits) ? String(Number(digits)) : fold(spelling);
  };
  const byKey = new Map(known.map((label) => [keyOf(String(label)), label]));
  const typed = labelType([...counts.keys()].map(keyOf), known);
  const labels = new Map<string, Label>();
  const merged: string[] = [];
  const tidy = (spelling: string): string => spelling.trim().normalize();
  const votes = regroup(counts, tidy);
  // Ties go to lower case, whatever the order of the rows.
  const commonestFirst = [...counts.keys()].sort(
    (a, b) => (votes.get(tidy(b)) ?? 0) - (votes.get(tidy(a)) ?? 0) || (tidy(a) < tidy(b) ? 1 : -1),
  );
  for (const spelling of commonestFirst) {
    const key = keyOf(spelling);
    const own = typed?.(key) ?? tidy(spelling);
    const label = exact.get(spelling) ?? byKey.get(key) ?? own;
    byKey.set(key, byKey.get(key) ?? label);
    labels.set(spelling, label);
    if (String(label) !== spelling.replace(typed ? decimal : '.', '.'))
      merged.push(`${quote(spelling)} as ${quote(String(label))}`);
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
function labelType(keys: string[], known: readonly Label[]): ((key: string) => Label) | undefined {
  if (known.some((label) => typeof label === 'string')) return undefined;
  if (keys.every((key) => NUMBER.test(key))) return Number;
  if (keys.every((key) => key === 'true' || key === 'false')) return (key) => key === 'true';
  return undefined;
}

/** Whether a name is several labels: by its joiner, or by parts that all occur in other labels too. */
function joinedFinder(names: string[]): (name: string) => boolean {
  const partsOf = (name: string, joiner: RegExp): string[] => name.split(joiner).filter(Boolean);
  const uses = countEach(names.flatMap((name) => [...new Set(partsOf(name, WEAK_JOINER))]));
  const compounds = names.filter((name) => partsOf(name, WEAK_JOINER).length > 1);
  const isOf = (isKnown: (part: string) => boolean) => (name: string) =>
    partsOf(name, WEAK_JOINER).every(isKnown);
  const whole = new Set(names);
  const mixed = compounds.filter(isOf((part) => uses.get(part) !== 1));
  // Names of several words share some of them by chance.
  const isPattern = mixed.length > compounds.length / 2;
  const joined = new Set(isPattern ? mixed : compounds.filter(isOf((part) => whole.has(part))));
  return (name) => partsOf(name, JOINER).length > 1 || joined.has(name);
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
  const allNames = [...new Set([...names, ...known.map(String)])];
  const skeleton = (name: string): string =>
    // Upper case makes one letter of "i" and "ı", and two of "ß".
    fold(name.toUpperCase())
      .normalize('NFD')
      .replace(/[\u0300-\u036f]|\.$/g, '')
      .replace(/[\s_-](?=\p{L})/gu, '');
  const alike = countEach(allNames.map(skeleton));
  const suspects: [string, (name: string) => boolean][] = [
    ['Labels that look alike, but were kept apart', (name) => alike.get(skeleton(name)) !== 1],
    ['Labels that look like several, but were not split', joinedFinder(allNames)],
    [
      'Labels that may mean "no label", for which a cell must be empty',
      (name) => mayMeanNothing(fold(name)),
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
