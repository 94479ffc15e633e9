// A table with its predictions as CSV.
import Papa from 'papaparse';
import { cellText, isFilled } from '../cells.js';
import { parseNumber } from '../numbers.js';
import { rowError } from '../places.js';
import type { LabelledRow } from '../rows/predictions.js';
import type { Table } from '../types.js';
import { count, quote } from '../wording.js';
import { addedCells, addedNames, type Batches, furtherCells, type WriteOptions } from './cells.js';

/** How a formula starts, after OWASP's "CSV Injection". */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;
/** A spreadsheet may be set to split at these too. */
const OTHER_DELIMITER = /[,;\t]/;

/**
 * Pieces of a CSV file: the table's own columns, the label and the probability, and then any cells
 * that have no column. A cell that would be a formula gets an apostrophe in front.
 */
export async function* writeCsv(
  table: Table,
  batches: Batches,
  // Where spreadsheets save with semicolons or decimal commas, they expect semicolons back.
  delimiter = table.delimiter?.startsWith(';') || table.decimal === ',' ? ';' : ',',
  options: WriteOptions = {},
): AsyncGenerator<string> {
  const isNumber = (cell: string): boolean => parseNumber(cell, table.decimal) !== undefined;
  let guarded = 0;
  const guard = (cell: string): string => {
    if (!FORMULA.test(cell) || isNumber(cell)) return cell;
    guarded++;
    return `'${cell}`;
  };
  const config: Papa.UnparseConfig = {
    delimiter,
    newline: '\n',
    quotes: (cell: string) =>
      cell.startsWith("'") || (OTHER_DELIMITER.test(cell) && !/^-?[\d.]*,\d+$/.test(cell)),
  };
  const format = (rows: string[][]): string =>
    `${Papa.unparse(
      rows.map((cells) => cells.map(guard)),
      config,
    )}\n`;
  const columns = [...table.columns];
  yield format([[...columns, ...addedNames(columns, options)]]);

  const toCells = (row: LabelledRow): string[] => {
    const surplus = Array.from(row.cells.slice(columns.length), cellText);
    const lateKey = table.columns[columns.length + surplus.findIndex(isFilled)];
    if (lateKey !== undefined && surplus.some(isFilled)) {
      const fault = `has the key ${quote(lateKey)}, which came too late for the CSV header. Give the first row that key, or write JSON or a workbook.`;
      throw rowError(table, row, fault);
    }
    const own = columns.map((_, column) => cellText(row.cells[column]));
    return [...own, ...addedCells(row, table.decimal), ...furtherCells(row, options), ...surplus];
  };
  for await (const rows of batches) if (rows.length > 0) yield format(rows.map(toCells));
  if (guarded === 0) return;
  table.notices.push(
    `Put an apostrophe before ${count(guarded, 'cell')} that a spreadsheet would run as a formula. A workbook or JSON keeps such cells as they are.`,
  );
}
