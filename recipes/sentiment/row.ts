import type { Sentiment } from 'textlogit';

export interface Row {
  text: string;
  label: Sentiment;
  weight?: number;
}

export const sentiments: readonly Sentiment[] = ['negative', 'neutral', 'positive'];

export const weighted = (rows: readonly Row[], weight: number): Row[] =>
  rows.map((row) => ({ ...row, weight }));

/** Gives each label the same total weight, so that no source's topics learn its label shares. */
export function balanced(rows: readonly Row[], weight: number): Row[] {
  const counts = new Map<string, number>();
  for (const { label } of rows) counts.set(label, (counts.get(label) ?? 0) + 1);
  const total = (weight * rows.length) / counts.size;
  return rows.map((row) => ({ ...row, weight: total / (counts.get(row.label) ?? 1) }));
}
