// A row for each segment. It has the other cells of its source but not the whole text, with which
// the output would grow as the square of a text's length.
import { cellText, fold } from '../table/cells.js';
import type { InputBatch, LabelledRow } from '../table/rows/predictions.js';
import type { InputColumns, Table } from '../table/types.js';
import type { AnyModel, PredictOptions } from '../types.js';

type Batches = AsyncIterable<LabelledRow[]>;

function without<Cell>(cells: readonly Cell[], { text = [] }: InputColumns): Cell[] {
  const left = [text].flat();
  return Array.from(cells).filter((_, column) => !left.includes(column));
}

/** Each prediction has its segment's `text`, `start` and `end`. A row with no text stays one row. */
export function cutRows(
  rows: readonly LabelledRow[],
  inputs: InputBatch['inputs'],
  columns: InputColumns,
  model: AnyModel,
  options: PredictOptions,
): LabelledRow[] {
  const textColumns = [columns.text ?? []].flat();
  return rows.flatMap((row, index) => {
    // The cells are not trimmed, so that the offsets hold in them.
    const whole = textColumns.map((column) => cellText(row.cells[column])).join('\n');
    const segments = model.segments(whole, options);
    const features = inputs[index]?.features;
    if (features)
      for (const it of segments)
        Object.assign(it, model.predict({ text: it.text, features }, options));
    const rest = { ...row, cells: without(row.cells, columns), record: undefined };
    const found =
      segments.length > 0 ? segments : [{ text: '', start: 0, end: 0, ...row.prediction }];
    return found.map((prediction) => ({ ...rest, prediction }));
  });
}

/** The table of the rows that `cutRows` gives. */
export function cutTable(table: Table, columns: InputColumns): Table {
  return reshaped(table, (names) => without(names, columns));
}

export function segmentOf({ prediction }: LabelledRow): string | undefined {
  return (prediction as { text?: string }).text;
}

/** For a sheet or CSV: adds the source's position as the first column, and the segment as the last. */
export function withSegmentCells(table: Table, batches: Batches): [Table, Batches] {
  const width = table.columns.length;
  const taken = new Set(table.columns.map(fold));
  const free = (name: string): string => (taken.has(name) ? free(`${name}_2`) : name);
  const widen = <Cell>(cells: readonly Cell[], first: Cell, last: Cell): Cell[] => [
    first,
    ...Array.from({ length: width }, (_, column) => cells[column] as Cell),
    last,
    ...cells.slice(width),
  ];
  async function* widened(): Batches {
    for await (const rows of batches)
      yield rows.map((row) => ({ ...row, cells: widen(row.cells, row.position, segmentOf(row)) }));
  }
  const added = [free(`source_${table.unit}`), free('segment')] as const;
  return [reshaped(table, (names) => widen(names, ...added)), widened()];
}

/** The table with other columns. Its rows are no longer those of a workbook. */
function reshaped(table: Table, columnsFrom: (columns: string[]) => string[]): Table {
  return {
    ...table,
    workbook: undefined,
    // The keys of JSON rows are found as they are read.
    get columns() {
      return columnsFrom(table.columns);
    },
  };
}
