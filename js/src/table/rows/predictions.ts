import type {
  AnyModel,
  Fields,
  Label,
  MultiLabelPrediction,
  Prediction,
  PredictOptions,
} from '../../types.js';
import { cellText } from '../cells.js';
import { locating, placeFinder, RowTally } from '../places.js';
import type { InputColumns, Row, Table } from '../types.js';
import { quote } from '../wording.js';
import { InputReader, isEmpty, overflows } from './inputs.js';

export type AnyPrediction = Prediction<Label | null> | MultiLabelPrediction;

export interface LabelledRow extends Row {
  prediction: AnyPrediction;
  /** The row has nothing to read, so it has no label, and a probability of 0. */
  isEmpty?: boolean;
  /** Who gave the label, for a writer that is asked to say so. */
  labelledBy?: string;
}

export interface InputBatch {
  rows: Row[];
  inputs: (Fields | undefined)[];
}

/** Gives every row of the table a prediction, a batch at a time. */
export async function* labelRows(
  table: Table,
  columns: InputColumns | InputColumns['text'],
  model: AnyModel,
  options: PredictOptions = {},
): AsyncGenerator<LabelledRow[]> {
  for await (const batch of readInputs(table, columns, model))
    yield labelBatch(table, batch, model, options);
}

export function labelBatch(
  table: Table,
  { rows, inputs }: InputBatch,
  model: AnyModel,
  options: PredictOptions,
): LabelledRow[] {
  let predictions: AnyPrediction[];
  try {
    predictions = model.predictBatch(
      inputs.filter((input) => input !== undefined),
      options,
    );
  } catch (error) {
    const read = rows.filter((_, index) => inputs[index]);
    throw locating(error, table.unit, read.map(placeFinder(table)));
  }
  let next = 0;
  return rows.map((row, index) =>
    inputs[index]
      ? Object.assign({ prediction: predictions[next++] as AnyPrediction }, row)
      : { ...row, prediction: noPrediction(model), isEmpty: true },
  );
}

/** Batches of rows, with what a model would read of each: undefined where there is nothing. */
export async function* readInputs(
  table: Table,
  columns: InputColumns | InputColumns['text'],
  model?: Pick<AnyModel, 'hasFeatures'>,
): AsyncGenerator<InputBatch> {
  const isText = typeof columns !== 'object' || 'length' in columns;
  const reader = new InputReader(table, isText ? { text: columns } : columns, model);
  const tally = (): RowTally => new RowTally(table.unit);
  const [empty, mended, overflowing] = [tally(), tally(), tally()];

  const mend = (row: Row): Row => {
    if (!overflows(table, row)) return row;
    const cells = rejoinText(table, row.cells, reader.textColumns);
    (cells ? mended : overflowing).add(row);
    return cells ? { ...row, cells } : row;
  };

  for await (const batch of table.batches) {
    const rows = batch.map(mend);
    const inputs = reader.read(rows).map((input) => (isEmpty(input) ? undefined : input));
    for (const [index, row] of rows.entries()) if (!inputs[index]) empty.add(row);
    yield { rows, inputs };
  }
  const delimiter = quote(table.delimiter ?? '');
  table.notices.push(
    ...reader.notices(),
    ...empty.notices((places, rows) => `Gave no label to ${rows} without text (${places}).`),
    ...mended.notices(
      (places, rows) => `Took an unquoted ${delimiter} as part of the text in ${rows} (${places}).`,
    ),
    ...overflowing.notices(
      (places, rows) =>
        `Found more cells than columns in ${rows} (${places}). The text there may be cut short by a ${delimiter} that is not in quotes.`,
    ),
  );
}

function noPrediction({ multiLabel }: AnyModel): AnyPrediction {
  return multiLabel
    ? { labels: [], probabilities: [], coverage: 0 }
    : { label: null, probability: 0, coverage: 0 };
}

/** The surplus cells belong to the text if it is the last column, or they go on as a sentence does. */
function rejoinText(
  { columns, delimiter }: Table,
  cells: unknown[],
  textColumns: readonly number[],
): unknown[] | undefined {
  const [text] = textColumns;
  if (text === undefined || textColumns.length > 1) return undefined;
  const parts = cells.slice(text, text + 1 + cells.length - columns.length).map(cellText);
  const isSentence = parts.slice(1).every((part) => part.startsWith(' '));
  if (!isSentence && text < columns.length - 1) return undefined;
  return [...cells.slice(0, text), parts.join(delimiter), ...cells.slice(text + parts.length)];
}
