// A table with its predictions as CSV.
import Papa from 'papaparse';
import { cellText, fold } from './cells.js';
import { type LabelledRow, predictionCells } from './predictions.js';
import type { Table } from './types.js';

/** How a formula starts, after OWASP's "CSV Injection". A signed number is no formula. */
const FORMULA = /^(?![+-]\d+([.,]\d+)?([eE][+-]?\d+)?$)(\s*[=+\-@＝＋－＠]|[\t\r])/;
/** A spreadsheet may be set to split at these too. */
const OTHER_DELIMITER = /[,;\t]/;

/**
 * Pieces of a CSV file: the table's own columns, the label and the probability, and then any cells
 * that have no column. A cell that would be a formula gets an apostrophe in front.
 */
export async function* writeCsv(
  table: Table,
  batches: AsyncIterable<LabelledRow[]> | Iterable<LabelledRow[]>,
  // Where spreadsheets save with semicolons, they expect them back.
  delimiter = table.delimiter?.startsWith(';') ? ';' : ',',
): AsyncGenerator<string> {
  const config: Papa.UnparseConfig = {
    delimiter,
    newline: '\n',
    escapeFormulae: FORMULA,
    quotes: (cell: string) => OTHER_DELIMITER.test(cell),
  };
  const format = (rows: string[][]): string => `${Papa.unparse(rows, config)}\n`;
  const columns = [...table.columns];
  const prefix = freePrefix(columns, ['label', 'probability']);
  yield format([[...columns, `${prefix}label`, `${prefix}probability`]]);

  const toCells = ({ cells, prediction }: LabelledRow): string[] => {
    const all = columns.map((_, column) => cellText(cells[column]));
    all.push(...predictionCells(prediction));
    for (let column = columns.length; column < cells.length; column++) {
      // A JSON key that was first met after the header was written keeps its name in the cell.
      const key = table.columns[column];
      const text = cellText(cells[column]);
      all.push(key === undefined || text === '' ? text : `${key}: ${text}`);
    }
    return all;
  };
  for await (const rows of batches) if (rows.length > 0) yield format(rows.map(toCells));
}

/** What to put before the added names so that none takes the place of a column. */
function freePrefix(columns: readonly string[], added: readonly string[]): string {
  const taken = new Set(columns.map(fold));
  let prefix = '';
  while (added.some((name) => taken.has(prefix + name))) prefix += 'predicted_';
  return prefix;
}
