// A sheet of a workbook, by SheetJS.
import type { CellObject, WorkBook, WorkSheet } from '@e965/xlsx';
import { TextlogitError } from '../../common/errors.js';
import type { Bytes } from '../bytes/source.js';
import { batchesOf, totalLength } from '../bytes/streams.js';
import { checkUnpackedSize, checkWorkbookSize, isXlsx } from '../bytes/zip.js';
import { findChoice, isFilled } from '../cells.js';
import { findHeading } from '../guess/heading.js';
import type { Reader, TableOptions, TextRow, Workbook } from '../types.js';
import { count, list, quote } from '../wording.js';
import { readGrid } from './grid.js';

const ZIP = 'PK\x03\x04';
/** Excel 97–2003, and any workbook with a password. */
const COMPOUND_FILE = '\xd0\xcf\x11\xe0';
/** The rows that the header is told from. */
const HEAD_ROWS = 1000;
/** The digits of a number that a spreadsheet keeps. */
const PRECISION = 15;
const LISTED_SHEETS = 30;

/** Rows and cells that hold nothing are holes. */
type Cells = ((CellObject | undefined)[] | undefined)[];

interface Sheet {
  name: string;
  isHidden: boolean;
  /** Its id among the parts of an .xlsx file. */
  id: string | undefined;
  /** Without the blank ones. */
  rows: TextRow[];
  freeColumn: number;
}

export function isWorkbook({ signature }: Bytes): boolean {
  return signature.startsWith(ZIP) || signature.startsWith(COMPOUND_FILE);
}

export async function readWorkbook(source: Bytes, options: TableOptions): Promise<Reader> {
  const bytes = await readAll(source);
  const book = await parse(bytes, source);
  const all = sheetsOf(book);
  const sheets = all.filter(({ rows }) => rows.length > 0);
  const { name, id, rows, freeColumn } = chooseSheet(all, options.sheet);

  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const head = rows.slice(0, HEAD_ROWS).map((row) => widened(row, width));
  const heading = findHeading(head, width, options);
  const grid = readGrid(withBlankRows(rows, width), { unit: 'row', width, heading }, options);
  const others = sheets.filter((other) => other.name !== name);
  if (options.sheet === undefined && others.length > 0) {
    const described = others.map((it) => `${quote(it.name)} (${count(it.rows.length, 'row')})`);
    grid.notices.unshift(`Read the sheet ${quote(name)}, and not ${list(described)}.`);
  }

  const workbook: Workbook = { bytes, sheets: sheets.map((sheet) => sheet.name), sheet: name };
  if (id !== undefined && book.bookType === 'xlsx' && (await isXlsx(bytes)))
    workbook.part = { id, freeColumn };
  return { ...grid, format: 'workbook', workbook };
}

async function readAll({ chunks }: Bytes): Promise<Uint8Array> {
  const held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    checkWorkbookSize((size += chunk.length));
    held.push(chunk);
  }
  return new Uint8Array(await new Blob(held as BlobPart[]).arrayBuffer());
}

async function parse(bytes: Uint8Array, source: Bytes): Promise<WorkBook> {
  if (!isWorkbook(source)) throw new TextlogitError('BAD_FILE', 'The file is not a workbook.');
  try {
    if (source.signature.startsWith(ZIP)) await checkUnpackedSize(bytes);
    const { read } = await import('@e965/xlsx');
    // The built-in date format follows the reader's country, so it is shown as no one misreads it.
    const dateNF = 'yyyy-mm-dd';
    return read(bytes, { dense: true, dateNF, cellNF: true, cellFormula: false, cellHTML: false });
  } catch (cause) {
    if (cause instanceof TextlogitError) throw cause;
    const message = `The file cannot be read as an Excel workbook (${(cause as Error).message}). It is damaged, has a password, or is another kind of archive. Save the sheet as .xlsx or as "CSV UTF-8".`;
    throw new TextlogitError('BAD_FILE', message, { cause });
  }
}

function sheetsOf(book: WorkBook): Sheet[] {
  return book.SheetNames.map((name, index) => {
    const sheet = book.Sheets[name];
    if (!sheet) throw new TextlogitError('BAD_FILE', `The sheet ${quote(name)} is damaged.`);
    const { Hidden, id } = (book.Workbook?.Sheets?.[index] ?? {}) as {
      Hidden?: number;
      id?: string;
    };
    // A chart on a sheet of its own has a copy of its figures.
    const cells = (sheet['!type'] === 'chart' ? [] : (sheet['!data'] ?? [])) as Cells;
    fillMerges(cells, sheet);
    const ends = [
      ...cells.flatMap((row) => row?.length ?? []),
      ...(sheet['!merges'] ?? []).map(({ e }) => e.c + 1),
    ];
    const rows = cells.flatMap((row, at) => (row ? toRow(row, at + 1) : []));
    const freeColumn = ends.reduce((most, end) => Math.max(most, end), 0);
    return { name, isHidden: !!Hidden, id, rows, freeColumn };
  });
}

/** A cell that is merged down over other rows, as a label may be, belongs to each of them. */
function fillMerges(cells: Cells, sheet: WorkSheet): void {
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const merged = cells[start.r]?.[start.c];
    for (const row of cells.slice(start.r + 1, end.r + 1)) if (row) row[start.c] = merged;
  }
}

function toRow(source: (CellObject | undefined)[], position: number): TextRow[] {
  const cells = Array.from(source, shownText);
  cells.length = cells.map(isFilled).lastIndexOf(true) + 1;
  const numbers: number[] = [];
  source.forEach((cell, column) => {
    if (cell?.t === 'n') numbers[column] = cell.v as number;
  });
  return cells.length > 0 ? [{ position, cells, numbers }] : [];
}

/** A number with no format has all its digits, where a narrow column would show "1.23457E+12". */
function shownText(cell: CellObject | undefined): string {
  if (!cell) return '';
  const { t: type, v: value = '', w: shown, z: format = 'General' } = cell;
  if (type === 's') return String(value);
  if (type !== 'n') return shown ?? String(value);
  if (format !== 'General' && shown) return shown.trim();
  return String(Number.isSafeInteger(value) ? value : Number(Number(value).toPrecision(PRECISION)));
}

/** By default, the visible sheet with the most text. */
function chooseSheet(sheets: Sheet[], choice: TableOptions['sheet']): Sheet {
  const names = sheets.map(({ name }) => name);
  const size = ({ rows }: Sheet): number =>
    rows.reduce((sum, { cells }) => sum + totalLength(cells), 0);
  const chosen =
    choice === undefined
      ? sheets
          .map((sheet) => ({
            sheet,
            size: sheet.isHidden ? Math.sign(size(sheet)) : 2 * size(sheet),
          }))
          .sort((a, b) => b.size - a.size)[0]?.sheet
      : sheets[findChoice(names, choice) ?? -1];
  if (chosen) return chosen;
  if (choice === undefined) throw new TextlogitError('BAD_FILE', 'The workbook has no sheets.');
  const message = `There is no sheet ${quote(String(choice))}. The sheets are ${list(names.map(quote), LISTED_SHEETS)}.`;
  throw new TextlogitError('BAD_OPTION', message);
}

function widened(row: TextRow, width: number): TextRow {
  return { ...row, cells: Array.from({ length: width }, (_, column) => row.cells[column] ?? '') };
}

/** The rows from the first to the last that holds something. */
function* withBlankRows(rows: TextRow[], width: number): Generator<TextRow[]> {
  const all: TextRow[] = [];
  for (const row of rows) {
    const next = (all.at(-1)?.position ?? Infinity) + 1;
    for (let position = next; position < row.position; position++)
      all.push({ position, cells: [] });
    all.push(row);
  }
  for (const batch of batchesOf(all)) yield batch.map((row) => widened(row, width));
}
