// A table with its predictions as an Excel workbook.
import { TextlogitError } from '../../common/errors.js';
import { cellText } from '../cells.js';
import { rowError } from '../places.js';
import type { LabelledRow } from '../rows/predictions.js';
import type { Table } from '../types.js';
import { count } from '../wording.js';
import { type AddedCell, appendCells, escapeEscapes } from './append.js';
import { addedCells, addedNames, type Batches, furtherCells, type WriteOptions } from './cells.js';

/** Excel's limits. */
const MAX_ROWS = 1_048_576;
const MAX_CELL_LENGTH = 32_767;

/**
 * An .xlsx file. A table from such a file comes back as that file with the added columns, and any
 * other as a new one. Text is stored as text, never as a formula.
 */
export async function writeWorkbook(
  table: Table,
  batches: Batches,
  options: WriteOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { workbook, headerLine } = table;
  if (workbook && !workbook.part)
    table.notices.push(
      'Wrote this sheet alone, as text. Save the input as .xlsx to keep all of it.',
    );
  if (!workbook?.part) return writeNew(table, batches, options);
  const added = new Map<number, AddedCell[]>();
  if (headerLine !== undefined) added.set(headerLine, addedNames(table.columns, options));
  for await (const rows of batches)
    for (const row of rows) added.set(row.position, results(row, options));
  return appendCells(workbook.bytes, workbook.part, added);
}

/** One probability is a number, so that it can be sorted by. */
function results(row: LabelledRow, options: WriteOptions): AddedCell[] {
  const [label, probability] = addedCells(row);
  const isText = 'labels' in row.prediction || row.isEmpty;
  return [label, isText ? probability : Number(probability), ...furtherCells(row, options)];
}

async function writeNew(
  table: Table,
  batches: Batches,
  options: WriteOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const rows: LabelledRow[] = [];
  for await (const batch of batches) {
    for (const row of batch) rows.push(row);
    if (rows.length < MAX_ROWS) continue;
    const message = `A sheet holds ${count(MAX_ROWS, 'row')}, and this table has more. Write CSV or JSON.`;
    throw new TextlogitError('LIMIT_EXCEEDED', message);
  }
  const { columns } = table;
  const toCells = (row: LabelledRow): unknown[] => {
    const cells = Array.from(row.cells, (cell) => (isStorable(cell) ? cell : cellText(cell)));
    if (cells.some((cell) => String(cell).length > MAX_CELL_LENGTH)) {
      const fault = `has a cell of more than ${count(MAX_CELL_LENGTH, 'character')}, which no sheet can hold. Write CSV or JSON.`;
      throw rowError(table, row, fault);
    }
    return [
      ...columns.map((_, at) => cells[at]),
      ...results(row, options),
      ...cells.slice(columns.length),
    ];
  };
  const stored = (cell: unknown): unknown =>
    typeof cell === 'string' ? escapeEscapes(cell) || undefined : cell;
  const all = [[...columns, ...addedNames(columns, options)], ...rows.map(toCells)];

  const { utils, write } = await import('@e965/xlsx');
  const sheet = utils.aoa_to_sheet(
    all.map((cells) => cells.map(stored)),
    { dense: true },
  );
  const format = { type: 'array', bookSST: true, compression: true } as const;
  return new Uint8Array(write(utils.book_new(sheet, 'Labelled'), format) as ArrayBuffer);
}

/** A sheet would round a number of more than 15 digits. */
function isStorable(cell: unknown): cell is number | boolean {
  return typeof cell === 'boolean' || (typeof cell === 'number' && Math.abs(cell) < 1e15);
}
