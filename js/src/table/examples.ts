// Rows to labelled examples.
import { TextlogitError } from '../common/errors.js';
import type { AnyModel, Example, Fields, Label, MultiLabelExample } from '../types.js';
import { cellText, isFilled } from './cells.js';
import { extraColumn } from './columns.js';
import { overflows, readInputs, rowError } from './inputs.js';
import { mergeSpellings } from './labels.js';
import type { Columns, Row, Table } from './types.js';
import { count, places, quote } from './wording.js';

/** What a spreadsheet shows when a formula gave no value. */
const FORMULA_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!)$/;

export interface ExampleOptions {
  /** A model to test or to continue from. The file's labels take its spellings. */
  model?: Pick<AnyModel, 'labels' | 'multiLabel'> | undefined;
  /** Splits each label cell into several labels. */
  labelSeparator?: string | undefined;
}

export type Dataset = {
  /** Each example's `Row.position`. */
  positions: number[];
  /** How many rows were left out for having no label. */
  unlabelled: number;
  /** The table's notices, then those on rows and labels. */
  notices: string[];
} & (
  { multiLabel: false; examples: Example[] } | { multiLabel: true; examples: MultiLabelExample[] }
);

interface RawExample {
  position: number;
  fields: Fields & { weight?: number };
  /** A list, even of one or none, makes the data multi-label. */
  spellings: string | string[];
}

/** Reads all rows of the table. */
export async function readExamples(
  table: Table,
  columns: Columns,
  { model, labelSeparator }: ExampleOptions = {},
): Promise<Dataset> {
  const { rows, unlabelled } = await readRawExamples(table, columns, labelSeparator);
  if (rows.length === 0) {
    const name = quote(table.columns[columns.label] ?? '');
    const fault =
      unlabelled.length > 0 ? `No row has a label in the column ${name}.` : 'The file has no rows.';
    throw new TextlogitError('NO_EXAMPLES', fault);
  }
  if (rows.every(isEmpty)) throw new TextlogitError('NO_EXAMPLES', 'No labelled row has any text.');
  const notices = [...table.notices, ...rowNotices(table, rows, unlabelled)];

  const listed = rows.find(({ spellings }) => Array.isArray(spellings));
  if (listed && model?.multiLabel === false) {
    throw rowError(table, listed, 'has a list of labels, but the model gives each row one label.');
  }
  const labels = mergeSpellings(countSpellings(rows), model?.labels ?? [], notices);
  const labelOf = (spelling: string): Label => labels.get(spelling) ?? spelling;
  const common = { positions: positionsOf(rows), unlabelled: unlabelled.length, notices };
  if (listed || model?.multiLabel) {
    const examples = rows.map(({ fields, spellings }) =>
      Object.assign(fields, { labels: [...new Set([spellings].flat().map(labelOf))] }),
    );
    return { ...common, multiLabel: true, examples };
  }
  const examples = rows.map(({ fields, spellings }) =>
    Object.assign(fields, { label: labelOf(String(spellings)) }),
  );
  return { ...common, multiLabel: false, examples };
}

function isEmpty({ fields }: RawExample): boolean {
  return !fields.text && !fields.features;
}

function positionsOf(rows: RawExample[]): number[] {
  return rows.map(({ position }) => position);
}

function rowNotices({ unit }: Table, rows: RawExample[], unlabelled: number[]): string[] {
  const note = (verb: string, positions: number[], what: string): string[] =>
    positions.length > 0
      ? [`${verb} ${count(positions.length, 'row')} ${what} (${places(unit, positions)}).`]
      : [];
  const weighted = rows.filter(({ fields }) => 'weight' in fields);
  return [
    ...note('Left out', unlabelled, 'without a label'),
    ...note('Kept', positionsOf(rows.filter(isEmpty)), 'without text'),
    ...note('Weighted', positionsOf(weighted), 'by the key "weight"'),
  ];
}

async function readRawExamples(
  table: Table,
  columns: Columns,
  separator: string | undefined,
): Promise<{ rows: RawExample[]; unlabelled: number[] }> {
  const rows: RawExample[] = [];
  const unlabelled: number[] = [];
  for await (const batch of table.batches) {
    const inputs = readInputs(table, batch, columns.text);
    const weightColumn = extraColumn(table, 'weight');
    batch.forEach((row, index) => {
      if (overflows(table, row)) {
        const sizes = `${count(row.cells.length, 'cell')}, but the table has ${count(table.columns.length, 'column')}`;
        throw rowError(
          table,
          row,
          `has ${sizes}. Put double quotes around a text that holds ${quote(table.delimiter ?? '')}.`,
        );
      }
      const spellings = readSpellings(table, row, columns.label, separator);
      if (spellings === undefined) {
        unlabelled.push(row.position);
        return;
      }
      const fields: RawExample['fields'] = inputs[index] ?? {};
      const weight = weightColumn === undefined ? undefined : row.cells[weightColumn];
      if (isFilled(weight)) fields.weight = weight as number;
      rows.push({ position: row.position, fields, spellings });
    });
  }
  return { rows, unlabelled };
}

/** Undefined when the row has no label. */
function readSpellings(
  table: Table,
  row: Row,
  column: number,
  separator: string | undefined,
): string | string[] | undefined {
  const spell = (value: unknown): string => {
    if (typeof value !== 'object' || value === null) return cellText(value);
    throw rowError(table, row, 'has a label that is not a string, a number or a boolean.');
  };
  const cell = row.cells[column];
  if (Array.isArray(cell)) return cell.map(spell).filter(isFilled);
  const spelling = spell(cell);
  if (separator !== undefined)
    return spelling
      .split(separator)
      .map((part) => part.trim())
      .filter(isFilled);
  return isFilled(spelling) && !FORMULA_ERROR.test(spelling) ? spelling : undefined;
}

function countSpellings(rows: RawExample[]): Map<string, number> {
  const counts = new Map<string, number>();
  const add = (spelling: string): void =>
    void counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
  for (const { spellings } of rows) {
    if (Array.isArray(spellings)) spellings.forEach(add);
    else add(spellings);
  }
  return counts;
}
