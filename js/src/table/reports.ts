// What the command line and the page both say of a report.
import type { Label, MultiLabelReport, Report } from '../types.js';
import { count, whole } from './wording.js';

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

/** A sentence on the rows that repeat others, if any do. */
export function copyNotices({ copies, conflictingCopies }: Report | MultiLabelReport): string[] {
  if (copies === 0) return [];
  const conflicts =
    conflictingCopies > 0 ? `, ${whole(conflictingCopies)} of them with another label` : '';
  return [`Copies or near-copies of an earlier row: ${count(copies, 'row')}${conflicts}.`];
}
