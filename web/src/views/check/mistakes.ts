// A report's figures, traced back to the rows of the file.
import type { Label } from 'textlogit';
import type { Validation } from '../../worker/validation.js';

/** By row, the least believed label first. */
export const mistakesOf = ({ report, rows, labels }: Validation) =>
  new Map(
    report.mistakes.map(({ row, predicted, probability }) => [
      rows[row]!,
      { given: labels[row]!, predicted: [predicted].flat().map(String), probability },
    ]),
  );

export type Test = (given: readonly string[], predicted: readonly string[]) => boolean;

export const takenFor =
  (label: Label, other: Label): Test =>
  (given, predicted) =>
    given[0] === String(label) && predicted[0] === String(other);

/** The rows whose given and predicted labels pass the test. */
export function rowsWhere(validation: Validation, test: Test): number[] {
  const { rows, labels } = validation;
  const mistakes = mistakesOf(validation);
  return rows.filter((row, i) => test(labels[i]!, mistakes.get(row)?.predicted ?? labels[i]!));
}
