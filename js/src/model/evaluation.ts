import { at, listAt, rowsOf, type EvaluationHandle, type ModelHandle } from '../engine/engine.js';
import { TextlogitError } from '../common/errors.js';
import type { Instance } from '../engine/instance.js';
import type { CheckedRow } from './schema.js';
import type { Label, MultiLabelReport, Report } from '../types.js';

type Triple = [number, number, number];

/** Collects what models say about labelled rows. It must be deleted. */
export class Evaluation {
  readonly #instance: Instance;
  readonly handle: EvaluationHandle;
  #rows = 0;

  constructor(instance: Instance) {
    this.#instance = instance;
    this.handle = instance.checked(instance.engine.startEvaluation());
  }

  /** Each row is added in order, and judged once. */
  add({ text, values, labels, group }: CheckedRow): void {
    this.handle.add(this.#instance.writeRow(text, values, labels), group);
    this.#instance.checked(undefined);
    this.#rows++;
  }

  /** After the last row, takes a step in finding the copies. False when done. */
  close(): boolean {
    return this.#instance.checked(this.handle.close());
  }

  /** For each row, the first of its group or of its copies. */
  groups(): number[] {
    while (this.close());
    return this.#instance.checked(this.handle.groups());
  }

  judge(model: ModelHandle, { text, values }: CheckedRow, rowNumber: number): void {
    this.handle.judge(model, this.#instance.writeRow(text, values), rowNumber);
    this.#instance.checked(undefined);
  }

  /** The first `known` of `labels` are the model's. */
  report(labels: Label[], known: number, multiLabel: boolean): Report | MultiLabelReport {
    if (this.#rows === 0) {
      throw new TextlogitError('NO_EXAMPLES', 'Expected examples to evaluate, but got no rows.');
    }
    while (this.close());
    const raw = this.#instance.checked(this.handle.report());
    const common = {
      rows: this.#rows,
      accuracy: raw.accuracy,
      accuracyInterval: raw.accuracyInterval,
      baselineAccuracy: raw.baselineAccuracy,
      copies: raw.copies,
      conflictingCopies: raw.conflictingCopies,
      macroF1: raw.macroF1,
      logLoss: raw.logLoss,
      calibrationError: raw.calibrationError,
      perLabel: rowsOf(raw.perLabel, 4).map((figures, i) => {
        const [precision, recall, f1, support] = figures as [...Triple, number];
        return { label: at(labels, i), precision, recall, f1, support };
      }),
      unknownLabels: labels.slice(known),
    };
    const mistakes = (rowsOf(raw.mistakes, 3) as Triple[]).map(([row, probability, best], i) => ({
      row,
      probability,
      best,
      given: listAt(raw.given, i).map((label) => at(labels, label)),
      predicted: listAt(raw.predicted, i).map((label) => at(labels, label)),
    }));

    if (multiLabel) {
      return {
        ...common,
        microF1: raw.microF1,
        precisionAtOne: raw.precisionAtOne,
        confusion: rowsOf(rowsOf(raw.confusion, 2), 2),
        mistakes: mistakes.map(({ row, given, probability, predicted }) => ({
          row,
          labels: given,
          probability,
          predicted,
        })),
      };
    }
    return {
      ...common,
      confusion: rowsOf(raw.confusion, labels.length),
      mistakes: mistakes.map(({ row, given, probability, predicted, best }) => ({
        row,
        label: at(given, 0),
        probability,
        predicted: at(predicted, 0),
        predictedProbability: best,
      })),
      thresholds: (rowsOf(raw.thresholds, 3) as Triple[]).map(([threshold, answered, right]) => ({
        threshold,
        answered,
        accuracy: answered > 0 ? right : null,
      })),
    };
  }

  delete(): void {
    this.handle.delete();
  }
}
