// Finds the delimiter, the quoting and the header of delimited text from its first lines.
import { countEach, isFilled, share } from '../cells.js';
import { type Dialect, NO_DELIMITER, parseRows } from '../formats/delimited.js';
import type { TableOptions, TextRow } from '../types.js';
import { CLEAR_HEADER, findHeading, type Heading } from './heading.js';
import { isTableName } from './names.js';
import { guessQuoting } from './quoting.js';

/** Of two that fit equally well, the earlier wins. */
const DELIMITERS = ['\t', ';', ',', '|'];
const ROWS_BEYOND_CHANCE = 10;
/** Excel's way to name the delimiter. */
const SEPARATOR_LINE = /^"?sep=(.)"?\r*\n/i;

export interface Layout {
  dialect: Dialect;
  width: number;
  heading: Heading;
  /** The lines at the top that are no rows. */
  skippedLines: number;
}

interface Split extends Omit<Layout, 'skippedLines'> {
  /** Without the blank ones. */
  rows: TextRow[];
  /** The share of the rows from the header on that have `width` cells. */
  fit: number;
}

/** Undefined when the text does not look like several columns. */
export function findColumnLayout(head: string, options: TableOptions): Layout | undefined {
  const given = options.delimiter ?? SEPARATOR_LINE.exec(head)?.[1];
  const score = ({ fit, heading }: Split): number => fit + (heading.isNamed ? 0.75 : 0);
  const [best] = (given === undefined ? DELIMITERS.filter((it) => head.includes(it)) : [given])
    .flatMap((delimiter) => dialectsOf(delimiter, head))
    .map((dialect) => split(head, dialect, options))
    .filter((candidate) => given !== undefined || isTable(candidate, options))
    .sort((a, b) => score(b) - score(a));
  return best && layOut(best, head, options);
}

export function singleColumnLayout(head: string, options: TableOptions): Layout {
  return layOut(split(head, { delimiter: NO_DELIMITER }, options), head, options);
}

/** Padding is certain where a space follows each delimiter of a top line, and else worth a try. */
function dialectsOf(delimiter: string, head: string): Dialect[] {
  const [plain, padded] = [{ delimiter }, { delimiter, isPadded: true }];
  if (delimiter === '\t') return [plain];
  const isSpaced = (line: string): boolean =>
    line
      .split(delimiter)
      .slice(1)
      .every((cell) => cell.startsWith(' '));
  const top = head.split('\n', ROWS_BEYOND_CHANCE).filter((line) => line.includes(delimiter));
  const isLikely = share(top, (line) => isSpaced(line) || line.includes(`"${delimiter} `)) > 0.5;
  if (isLikely) return [padded, plain];
  return head.includes(`${delimiter} "`) ? [plain, padded] : [plain];
}

function split(head: string, given: Dialect, options: TableOptions): Split {
  const dialect = { ...given, ignoresQuotes: options.quotes === false };
  const parsed = parseRows(head.replace(SEPARATOR_LINE, '\n'), dialect);
  const rows = parsed.rows.filter(({ cells }) => cells.some(isFilled));
  const usual = isNumbered(rows) ? leastWidth(rows) : commonestWidth(rows);
  const heading = findHeading(rows, usual, options);
  const body = rows.slice(heading.titles.length);
  const width = heading.header?.cells.length ?? usual;
  const fit = share(body, ({ cells }) => cells.length === width) * (parsed.malformed ? 0.9 : 1);
  return { dialect, rows, width, fit, heading };
}

function commonestWidth(rows: TextRow[]): number {
  const counts = countEach(rows.map(({ cells }) => cells.length));
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 1;
}

function leastWidth(rows: TextRow[]): number {
  return rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
}

/** Whether each row below the first is a number and then a sentence, whose own commas make the rows uneven. */
function isNumbered(rows: TextRow[]): boolean {
  const isCutSentence = (cells: string[]): boolean =>
    cells.slice(2).every((cell) => cell.startsWith(' '));
  return (
    rows.length > 1 &&
    rows[0]?.cells.length !== 1 &&
    rows
      .slice(1)
      .every(
        ({ cells }) =>
          /^\d+$/.test(cells[0] ?? '') && /^\D/.test(cells[1] ?? '') && isCutSentence(cells),
      )
  );
}

function isTable({ dialect, rows, width, fit, heading }: Split, options: TableOptions): boolean {
  if (width < 2) return false;
  if (!options.unlabelled) return heading.isNamed || heading.evidence >= CLEAR_HEADER || fit >= 0.5;
  const body = rows.slice(heading.titles.length);
  const isCovered = share(body, ({ cells }) => cells.length >= width) >= 0.8;
  const isListed = isNumbered(rows) && (heading.header ?? /^\d+$/.test(rows[0]?.cells[0] ?? ''));
  if (isCovered && (heading.evidence >= CLEAR_HEADER || isListed)) return true;
  // Sentences have commas too, but a space follows them, and their number varies.
  const divided = rows.filter(({ cells }) => cells.length > 1);
  const isProse = share(divided, ({ cells }) => cells.at(-1)?.startsWith(' ') ?? false) > 0.5;
  if (isProse || dialect.isPadded) return heading.isNamed && fit >= 0.9 && rows.length > 1;
  if (heading.isNamed) return true;
  if (fit < 0.8 || rows.length < 2) return false;
  if (isTableName(options.name) || dialect.delimiter === '\t' || rows.length >= ROWS_BEYOND_CHANCE)
    return true;
  // A few lines may agree by chance, so they must also show a header or a column of single words.
  return (
    rows[0]?.cells.every(isWord) === true ||
    [0, width - 1].some((column) => rows.every(({ cells }) => isWord(cells[column])))
  );
}

function isWord(cell = ''): boolean {
  return /^\S+$/.test(cell);
}

function layOut(
  { dialect, rows, width, heading }: Split,
  head: string,
  { quotes }: TableOptions,
): Layout {
  const body = rows.slice(heading.titles.length);
  const quoting = quotes === undefined ? guessQuoting(body, head, dialect.delimiter, width) : {};
  const skippedLines = SEPARATOR_LINE.test(head) ? 1 : 0;
  return { dialect: { ...dialect, ...quoting }, width, heading, skippedLines };
}
