// The columns that predictions add to a table.
import { fold } from '../cells.js';
import type { LabelledRow } from '../rows/predictions.js';
import type { DecimalMark } from '../types.js';

export type Batches = AsyncIterable<LabelledRow[]> | Iterable<LabelledRow[]>;

export interface WriteOptions {
  /** Adds a third column, for each row's `labelledBy`. */
  labelledBy?: boolean;
}

/** Their names, with as many prefixes as keep them from taking the place of a column. */
export function addedNames(
  columns: readonly string[],
  { labelledBy }: WriteOptions = {},
): string[] {
  const taken = new Set(columns.map(fold));
  let names = ['label', 'probability', ...(labelledBy ? ['labelled_by'] : [])];
  while (names.some((name) => taken.has(name))) names = names.map((name) => `predicted_${name}`);
  return names;
}

/** The name of another added column, if the added label has this one; or else undefined. */
export function nameBeside(
  label: string,
  other: 'probability' | 'labelled_by',
): string | undefined {
  return label.endsWith('label') ? label.replace(/label$/, other) : undefined;
}

/** What follows the label and its probability. */
export function furtherCells(row: LabelledRow, { labelledBy }: WriteOptions): string[] {
  return labelledBy ? [row.labelledBy ?? ''] : [];
}

/** The label and its probability. Several labels are joined by "|". */
export function addedCells(
  { prediction, isEmpty }: LabelledRow,
  decimal: DecimalMark = '.',
): [label: string, probability: string] {
  if (isEmpty) return ['', ''];
  const digits = (probability: number): string => probability.toFixed(4).replace('.', decimal);
  return 'labels' in prediction
    ? [prediction.labels.join('|'), prediction.probabilities.map(digits).join('|')]
    : [String(prediction.label ?? ''), digits(prediction.probability)];
}
