import type {
  AnyModel,
  Label,
  MultiLabelPrediction,
  Prediction,
  PredictOptions,
} from '../types.js';
import { locating, overflows, readInputs } from './inputs.js';
import type { Row, Table } from './types.js';
import { count } from './wording.js';

export type AnyPrediction = Prediction<Label | null> | MultiLabelPrediction;

export interface LabelledRow extends Row {
  prediction: AnyPrediction;
}

/** Gives every row of the table a prediction, a batch at a time. */
export async function* labelRows(
  table: Table,
  textColumn: number | undefined,
  model: AnyModel,
  options: PredictOptions = {},
): AsyncGenerator<LabelledRow[]> {
  const predict = (rows: Row[]): AnyPrediction[] => {
    try {
      return model.predictBatch(readInputs(table, rows, textColumn), options);
    } catch (error) {
      throw locating(
        error,
        table.unit,
        rows.map(({ position }) => position),
      );
    }
  };
  let overflowing = 0;
  let firstLine: number | undefined;
  for await (const rows of table.batches) {
    const predictions = predict(rows);
    const long = rows.filter((row) => overflows(table, row));
    overflowing += long.length;
    firstLine ??= long[0]?.position;
    yield rows.map(({ position, cells }, index) => ({
      position,
      cells,
      prediction: predictions[index] as AnyPrediction,
    }));
  }
  if (firstLine === undefined) return;
  table.notices.push(
    `Found more cells than columns in ${count(overflowing, 'row')}, first on line ${String(firstLine)}. The text there may be cut short by a delimiter that is not in quotes.`,
  );
}

/** The label and its probability as two cells. Several labels are joined by "|". */
export function predictionCells(prediction: AnyPrediction): [label: string, probability: string] {
  const digits = (probability: number): string => probability.toFixed(4);
  return 'labels' in prediction
    ? [prediction.labels.join('|'), prediction.probabilities.map(digits).join('|')]
    : [String(prediction.label ?? ''), digits(prediction.probability)];
}
