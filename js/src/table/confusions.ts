import type { Label, Report } from '../types.js';

export interface ConfusedPair {
  given: Label;
  predicted: Label;
  rows: number;
  /** Of the rows that were given that label. */
  share: number;
}

/** The labels that were taken for one another, commonest first. */
export function confusedPairs({ confusion, perLabel }: Report): ConfusedPair[] {
  return perLabel
    .flatMap(({ label: given, support }, row) =>
      perLabel.flatMap(({ label: predicted }, column) => {
        const rows = confusion[row]?.[column] ?? 0;
        return rows > 0 && column !== row
          ? [{ given, predicted, rows, share: rows / support }]
          : [];
      }),
    )
    .sort((a, b) => b.rows - a.rows);
}
