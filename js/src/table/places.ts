// Says where rows are, in notices and errors.
import { TextlogitError } from '../common/errors.js';
import { cellText } from './cells.js';
import { isIdentifierName } from './guess/names.js';
import type { Place, Row, Table } from './types.js';
import { count, excerpt, list, LISTED } from './wording.js';

type Unit = Table['unit'];

const ID_LENGTH = 40;

/** Gives the place of each row, with its cell in the first column that is named as an id. */
export function placeFinder({ columns }: Table): (row: Row) => Place {
  const idColumn = columns.findIndex(isIdentifierName);
  return ({ position, sheetRow, cells }) => {
    const place: Place = { position };
    if (sheetRow !== undefined) place.sheetRow = sheetRow;
    const id = idColumn < 0 ? '' : cellText(cells[idColumn]).trim();
    if (id !== '') place.id = id;
    return place;
  };
}

/** "Line 9", or "Line 31 (spreadsheet row 12, id T-7)". */
export function describePlace(unit: Unit, { position, sheetRow, id }: Place): string {
  const details = [
    ...(sheetRow === undefined ? [] : [`spreadsheet row ${String(sheetRow)}`]),
    ...(id === undefined ? [] : [`id ${excerpt(id, ID_LENGTH)}`]),
  ];
  const place = `${unit.charAt(0).toUpperCase()}${unit.slice(1)} ${String(position)}`;
  return details.length > 0 ? `${place} (${details.join(', ')})` : place;
}

export function rowError(table: Table, row: Row, fault: string): TextlogitError {
  const place = describePlace(table.unit, placeFinder(table)(row));
  return new TextlogitError('BAD_FILE', `${place} ${fault}`);
}

/** Restates an error of the library about one of some rows, with that row's place in the file. */
export function locating(error: unknown, unit: Unit, places: readonly Place[]): unknown {
  if (!(error instanceof TextlogitError && error.cause instanceof Error)) return error;
  const place = places[error.row ?? -1];
  if (place === undefined) return error;
  const message = `${describePlace(unit, place)}: ${error.cause.message}`;
  return new TextlogitError(error.code, message, { cause: error });
}

/** Counts the rows that one notice is about, and keeps the first few to point at. */
export class RowTally {
  total = 0;
  readonly #first: Place[] = [];

  constructor(
    readonly unit: Unit,
    rows: readonly Place[] = [],
  ) {
    for (const row of rows) this.add(row);
  }

  add(row: Place): void {
    if (this.total++ < LISTED) this.#first.push(row);
  }

  /** The notice, unless no row was counted. It is worded from "lines 4, 9" and "2 rows". */
  notices(word: (places: string, rows: string) => string): string[] {
    if (this.total === 0) return [];
    const name = (unit: string, numberOf: (row: Place) => number): string =>
      `${unit}${this.total === 1 ? '' : 's'} ${list(this.#first.map(numberOf), LISTED, this.total)}`;
    let places = name(this.unit, ({ position }) => position);
    if (this.#first.some(({ sheetRow }) => sheetRow))
      places += `; ${name('spreadsheet row', ({ sheetRow, position }) => sheetRow ?? position)}`;
    return [word(places, count(this.total, 'row'))];
  }
}
