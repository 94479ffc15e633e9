import { TextlogitError } from '../common/errors.js';
import type { Features, Fields } from '../types.js';
import { cellText, isFilled } from './cells.js';
import { extraColumn } from './columns.js';
import type { Row, Table } from './types.js';

/** What a model reads of each row: its text and, from JSON, its `features`. */
export function readInputs(
  table: Table,
  rows: readonly Row[],
  textColumn: number | undefined,
): Fields[] {
  const featureColumn = extraColumn(table, 'features');
  return rows.map((row) => {
    const fields: Fields = {};
    if (textColumn !== undefined) {
      const cell = row.cells[textColumn];
      if (typeof cell === 'object' && cell !== null) {
        throw rowError(table, row, 'has a list or an object where its text should be.');
      }
      fields.text = cellText(cell).trim();
    }
    // The library checks the values.
    const features = featureColumn === undefined ? undefined : row.cells[featureColumn];
    if (features !== undefined && features !== null) fields.features = features as Features;
    return fields;
  });
}

/** Whether the row has more cells than there are columns, as when a comma is not quoted. */
export function overflows(table: Table, { cells }: Row): boolean {
  return cells.length > table.columns.length && cells.slice(table.columns.length).some(isFilled);
}

export function rowError(table: Table, row: Pick<Row, 'position'>, fault: string): TextlogitError {
  return new TextlogitError('BAD_FILE', `${place(table.unit, row.position)} ${fault}`);
}

/** Restates an error of the library about one of the rows at `positions` with its place in the file. */
export function locating(
  cause: unknown,
  unit: Table['unit'],
  positions: readonly number[],
): unknown {
  if (!(cause instanceof TextlogitError)) return cause;
  const position = positions[cause.row ?? -1];
  if (position === undefined) return cause;
  const fault = cause.message.replace(/^Row \d+[^:]*: /, '');
  return new TextlogitError(cause.code, `${place(unit, position)}: ${fault}`, { cause });
}

function place(unit: Table['unit'], position: number): string {
  return `${unit === 'line' ? 'Line' : 'Item'} ${String(position)}`;
}
