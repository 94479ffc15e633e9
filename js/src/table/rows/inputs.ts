// What a model reads of each row: its text and its features.
import { isRecord } from '../../common/checks.js';
import type { AnyModel, Features, Fields } from '../../types.js';
import { cellText, distinctNames, fold, isFilled } from '../cells.js';
import { extraColumn } from '../guess/columns.js';
import { mayMeanNothing } from '../guess/values.js';
import { parseNumber } from '../numbers.js';
import { rowError, RowTally } from '../places.js';
import type { FeatureColumn, FeatureKind, InputColumns, Row, Table } from '../types.js';
import { quote } from '../wording.js';

/** A column of numbers may have words in this share of its cells. */
const SLIPS = 0.1;

export type Feature = FeatureColumn & { name: string; kind: FeatureKind };

export class InputReader {
  readonly textColumns: readonly number[];
  readonly features: Feature[];
  /** For each feature, the rows that have words in place of its number. */
  readonly #unread: RowTally[];

  /** A `model` that has no features is not given those of JSON rows, which may be an export's own. */
  constructor(
    readonly table: Table,
    { text = [], features = [] }: InputColumns,
    readonly model?: Partial<Pick<AnyModel, 'hasFeatures'>>,
  ) {
    const names = distinctNames(table.columns);
    this.textColumns = [text].flat();
    this.features = features.map(({ column, name = names[column] ?? '', kind }) => ({
      column,
      name,
      kind: kind ?? this.#guessKind(column),
    }));
    this.#unread = features.map(() => new RowTally(table.unit));
  }

  read(rows: readonly Row[]): Fields[] {
    const isWanted = this.model?.hasFeatures !== false;
    const ownColumn = isWanted ? extraColumn(this.table, 'features') : undefined;
    return rows.map((row) => {
      const fields: Fields = {};
      if (this.textColumns.length > 0) fields.text = this.#readText(row);
      // The library checks the values.
      const own = ownColumn === undefined ? undefined : row.cells[ownColumn];
      const features = this.features.length > 0 ? this.#readFeatures(row, own) : own;
      if (features !== undefined && features !== null) fields.features = features as Features;
      return fields;
    });
  }

  /** On the rows that have been read. */
  notices(): string[] {
    return this.#unread.flatMap((tally, feature) =>
      tally.notices(
        (places, rows) =>
          `Took ${quote(this.features[feature]?.name ?? '')} as missing in ${rows} where it is no number (${places}).`,
      ),
    );
  }

  #readText(row: Row): string {
    let text = '';
    for (const column of this.textColumns) {
      const part = this.#plainCell(row, column, 'its text');
      if (part !== '') text = text === '' ? part : `${text}\n${part}`;
    }
    return text;
  }

  #plainCell(row: Row, column: number, what: string): string {
    const cell = row.cells[column];
    if (typeof cell !== 'object' || cell === null) return cellText(cell).trim();
    throw rowError(this.table, row, `has a list or an object where ${what} should be.`);
  }

  /** Undefined when all are missing. */
  #readFeatures(row: Row, own: unknown): object | undefined {
    if (Array.isArray(own))
      throw rowError(this.table, row, 'has a vector of features, to which no column can be added.');
    const entries = isRecord(own) ? Object.entries(own) : [];
    this.features.forEach(({ column, name, kind }, feature) => {
      const text = this.#plainCell(row, column, quote(name));
      if (text === '') return;
      const value = kind === 'number' ? this.#numberIn(row, column) : category(text);
      if (value === undefined) this.#unread[feature]?.add(row);
      else entries.push([name, value]);
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  #numberIn({ cells, numbers }: Row, column: number): number | undefined {
    return numbers?.[column] ?? parseNumber(cellText(cells[column]), this.table.decimal);
  }

  /** Digits after a leading zero are a code, such as a postcode. */
  #guessKind(column: number): FeatureKind {
    const valueOf = ({ cells }: Row): string => fold(cellText(cells[column]));
    const rows = this.table.sample.filter(
      (row) => isFilled(row.cells[column]) && !mayMeanNothing(valueOf(row)),
    );
    const slips = rows.filter((row) => this.#numberIn(row, column) === undefined).length;
    const isNumbers = slips <= Math.ceil(SLIPS * rows.length) && slips < rows.length / 2;
    return isNumbers && !rows.some((row) => /^0\d+$/.test(valueOf(row))) ? 'number' : 'category';
  }
}

/** A sheet's TRUE is JSON's true. */
function category(text: string): string | boolean {
  return /^(true|false)$/i.test(text) ? fold(text) === 'true' : text;
}

export function isEmpty({ text, features }: Fields): boolean {
  return !text && !features;
}

/** Whether the row has more cells than there are columns, as when a comma is not quoted. */
export function overflows({ columns }: Table, { cells }: Row): boolean {
  if (cells.length <= columns.length) return false;
  // Blank cells at the end are harmless, unless the rest of a sentence has pushed them there.
  const goesOn = (cell: unknown): boolean => /^ +\S/.test(cellText(cell));
  return cells.slice(columns.length).some(isFilled) || cells.slice(1).some(goesOn);
}
