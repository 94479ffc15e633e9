// Finds the delimiter and the header of delimited text from its first lines.
import { columnValues, fold, hasLetter, isFilled, isRepetitive, share } from './cells.js';
import { type Dialect, NO_DELIMITER, parseRows, type TextRow } from './delimited.js';
import { isTableName, nameStrength, STRENGTH } from './names.js';
import type { TableOptions } from './types.js';

/** Of two that fit equally well, the earlier wins. */
const DELIMITERS = ['\t', '; ', ';', ', ', ',', '|'];
/** How far down a header is looked for. */
const TOP_ROWS = 20;
const ROWS_BEYOND_CHANCE = 10;
/** Excel's way to name the delimiter. */
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;

export interface Layout extends Dialect {
  width: number;
  header: TextRow | undefined;
  /** The rows above the header. */
  titles: TextRow[];
  /** The last line before the data. */
  skippedLines: number;
  /** Whether no known name, and no option, says if there is a header. */
  isGuess: boolean;
}

interface Split {
  delimiter: string;
  rows: TextRow[];
  width: number;
  /** The share of the rows that have `width` cells. */
  fit: number;
  /** The header, when its names give it away. */
  named: TextRow | undefined;
}

/** Undefined when the text does not look like several columns. */
export function findColumnLayout(head: string, options: TableOptions): Layout | undefined {
  const given = options.delimiter ?? SEPARATOR_LINE.exec(head)?.[1];
  if (given !== undefined) return layOut(split(head, given, options), head, options);
  const score = ({ fit, named }: Split): number => fit + (named ? 0.75 : 0);
  const [best] = DELIMITERS.map((delimiter) => split(head, delimiter, options))
    .filter((candidate) => isTable(candidate, options))
    .sort((a, b) => score(b) - score(a));
  return best && layOut(best, head, options);
}

export function singleColumnLayout(head: string, options: TableOptions): Layout {
  return layOut(split(head, NO_DELIMITER, options), head, options);
}

function split(head: string, delimiter: string, options: TableOptions): Split {
  const parsed = parseRows(head.replace(SEPARATOR_LINE, '\n'), { delimiter }, 1, true);
  const { rows } = parsed;
  const named = options.header === false ? undefined : findNamedHeader(rows, options);
  const body = rows.slice(named ? rows.indexOf(named) : 0);
  const width = named?.cells.length ?? commonestWidth(rows);
  const fit = share(body, ({ cells }) => cells.length === width) * (parsed.malformed ? 0.9 : 1);
  return { delimiter, rows, width, fit, named };
}

function commonestWidth(rows: TextRow[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 1;
}

function isTable({ delimiter, rows, width, fit, named }: Split, options: TableOptions): boolean {
  if (width < 2) return false;
  if (!options.unlabelled) return named !== undefined || fit >= 0.5;
  // Sentences have commas too, but a space follows them, and their number varies.
  const divided = rows.filter(({ cells }) => cells.length > 1);
  const isProse = share(divided, ({ cells }) => cells.at(-1)?.startsWith(' ') ?? false) > 0.5;
  if (isProse || delimiter.endsWith(' '))
    return named !== undefined && fit >= 0.9 && rows.length > 1;
  if (named) return true;
  if (fit < 0.8 || rows.length < 2) return false;
  if (isTableName(options.name) || delimiter === '\t' || rows.length >= ROWS_BEYOND_CHANCE)
    return true;
  // A few lines may agree by chance, so they must also show a header or a column of single words.
  return (
    rows[0]?.cells.every(isWord) === true ||
    [0, width - 1].some((column) => rows.every(({ cells }) => isWord(cells[column])))
  );
}

function strength(name: string): number {
  return Math.max(nameStrength(name, 'text'), nameStrength(name, 'label'));
}

function isKnown(cell: string, { columnNames = [] }: TableOptions): boolean {
  return strength(cell) >= STRENGTH.usual || columnNames.some((name) => fold(name) === fold(cell));
}

function findNamedHeader(rows: TextRow[], options: TableOptions): TextRow | undefined {
  const top = rows.slice(0, TOP_ROWS);
  const knownNames = (row: TextRow): string[] =>
    row.cells.filter((cell, column) => isKnown(cell, options) && !isAmongLabels(row, column, rows));
  // One known word may be data, such as "feedback", so it counts only where a header would be.
  const width = commonestWidth(rows);
  const places =
    width > 1
      ? [firstFullRow(rows, width)]
      : top.filter(({ cells }) => !cells[0]?.startsWith('#')).slice(0, 2);
  const isHeader = (row: TextRow): boolean =>
    knownNames(row).some((name) => strength(name) === STRENGTH.own || hasOnlyNames(row, rows));
  return (
    top.find((row) => knownNames(row).length > 1) ??
    top.find((row) => places.includes(row) && isHeader(row))
  );
}

/** The first row that is no title. A title fills one cell, is too narrow, or is a phrase with commas. */
function firstFullRow(rows: TextRow[], width: number): TextRow | undefined {
  const isPhrase = (cells: string[]): boolean =>
    cells.slice(1).every((cell) => cell.startsWith(' '));
  // The first cell may be empty: the index column that pandas and R write has no name.
  const isFull = ({ cells }: TextRow, index: number): boolean =>
    cells.slice(1).some(isFilled) &&
    cells.length >= width &&
    !(isPhrase(cells) && rows[index + 1]?.cells.every(isWord));
  return (width > 1 ? rows.slice(0, TOP_ROWS).find(isFull) : undefined) ?? rows[0];
}

function isWord(cell = ''): boolean {
  return /^\S+$/.test(cell);
}

function isName(cell: string): boolean {
  return !isFilled(cell) || (hasLetter(cell) && cell.length <= 80 && !/[.!]\s*$/.test(cell));
}

/** Whether the cell comes again in a column of labels, other than in a copy of its row. */
function isAmongLabels(row: TextRow, column: number, rows: TextRow[]): boolean {
  const isCopy = ({ cells }: TextRow): boolean =>
    cells.every((cell, index) => cell === row.cells[index]);
  const values = columnValues(
    rows.filter((other) => other.position > row.position && !isCopy(other)),
    column,
  );
  const value = fold(row.cells[column] ?? '');
  return values.includes(value) && isRepetitive([value, ...values]);
}

function hasOnlyNames(row: TextRow, rows: TextRow[]): boolean {
  return row.cells.every((cell, column) => isName(cell) && !isAmongLabels(row, column, rows));
}

/** Whether the row is made of names, one of them over numbers or over labels that it is not among. */
function standsOut(row: TextRow, rows: TextRow[]): boolean {
  const below = rows.slice(rows.indexOf(row) + 1);
  const isOverData = (cell: string, column: number): boolean => {
    const values = columnValues(below, column);
    if (!isFilled(cell) || values.length === 0 || values.includes(fold(cell))) return false;
    return isRepetitive(values) || !values.some(hasLetter);
  };
  return hasOnlyNames(row, rows) && row.cells.some(isOverData);
}

/** Whether a quote stands in a TSV cell unescaped, as no program that quotes would leave it. */
function hasBareQuotes(rows: TextRow[], head: string): boolean {
  const lines = head.split('\n');
  const written = ({ position }: TextRow): string[] => lines[position - 1]?.split('\t') ?? [];
  const isBare = (row: TextRow): boolean =>
    row.cells.some((cell, column) => cell.includes('"') && cell === written(row)[column]);
  // R quotes every cell, the header's too, but escapes with a backslash.
  const quotesAll = rows[0] !== undefined && /^"[^"]*"$/.test(written(rows[0])[0] ?? '');
  return !quotesAll && rows.some(isBare);
}

function layOut(
  { delimiter, rows, width, named }: Split,
  head: string,
  options: TableOptions,
): Layout {
  const first = firstFullRow(rows, width);
  const hasHeader =
    options.header ??
    (named !== undefined || (width > 1 && first !== undefined && standsOut(first, rows)));
  const header = hasHeader ? (named ?? first) : undefined;
  const top = header ? rows.indexOf(header) : 0;
  return {
    delimiter,
    keepsQuotes: delimiter === '\t' && hasBareQuotes(rows.slice(top), head),
    width: header?.cells.length ?? width,
    header,
    titles: rows.slice(0, top),
    skippedLines: header?.position ?? (SEPARATOR_LINE.test(head) ? 1 : 0),
    isGuess: options.header === undefined && named === undefined && rows.length > 0,
  };
}
