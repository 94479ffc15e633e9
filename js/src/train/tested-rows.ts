// Which rows a cross-validation can judge.
import type { CheckedRow } from '../model/schema.js';
import type { Settings } from './options.js';
import type { Label } from '../types.js';

const bare = (text: string) => text.toLowerCase().replace(/[\s_.:/-]/g, '');

/** Whether word vectors would learn just this text from the label. A letter is no name. */
function isName(text: string, label: Label): boolean {
  const isShort = typeof label === 'string' && label.length > 1 && text.length <= 2 * label.length;
  return isShort && bare(text) === bare(label);
}

/**
 * Their positions. With vectors, no model can be kept from a row that only names its label, so that
 * one is left out. Where several rows do, people really write that, and all are judged.
 */
export function testedRows(
  rows: readonly CheckedRow[],
  labelOf: (number: number) => Label,
  { vectors, fallbackLabel }: Settings,
): number[] {
  if (vectors.length === 0) return [...rows.keys()];
  const names = new Map<Label, number | undefined>();
  rows.forEach(({ text, labels: [only, another] }, position) => {
    if (only === undefined || another !== undefined) return;
    const label = labelOf(only);
    if (label === fallbackLabel || !isName(text, label)) return;
    names.set(label, names.has(label) ? undefined : position);
  });
  const known = new Set(names.values());
  return [...rows.keys()].filter((position) => !known.has(position));
}
