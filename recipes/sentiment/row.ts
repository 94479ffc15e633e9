import type { Sentiment } from 'textlogit';

export interface Row {
  text: string;
  label: Sentiment;
  weight?: number;
  /** A teacher's log-odds of positive against negative. */
  polarity?: number;
}

/** Rows by the name of their set. */
export type Sets = Map<string, Row[]>;

export const sentiments: readonly Sentiment[] = ['negative', 'neutral', 'positive'];

export const weighted = (rows: readonly Row[], weight: number): Row[] =>
  rows.map((row) => ({ ...row, weight }));

/** Multiplies a row's weight, if it has that label. */
export const scaling =
  (label: Sentiment, factor: number) =>
  (row: Row): Row =>
    row.label === label ? { ...row, weight: factor * (row.weight ?? 1) } : row;

/** Gives each label the same total weight, so that no source's topics learn its label shares. */
export function balanced(rows: readonly Row[], weight: number): Row[] {
  const counts = new Map<string, number>();
  for (const { label } of rows) counts.set(label, (counts.get(label) ?? 0) + 1);
  const total = (weight * rows.length) / counts.size;
  return rows.map((row) => ({ ...row, weight: total / (counts.get(row.label) ?? 1) }));
}
