// Delimited text to rows, by Papa Parse.
import Papa from 'papaparse';
import { TextlogitError } from '../common/errors.js';
import { isFilled } from './cells.js';
import { checkHeldLength } from './text.js';
import type { Row } from './types.js';

/** The delimiter of a file with one column: a character that text does not hold. */
export const NO_DELIMITER = '\uffff';

/** Where quotes may be stray, one that stays open for this many characters is. */
const MAX_OPEN_QUOTE = 4_000_000;

const QUOTE_REMEDY = 'Close the quote, and write a quote inside a quoted cell as two ("").';

export interface TextRow extends Row {
  cells: string[];
}

export interface Dialect {
  delimiter: string;
  /** Quotes around a cell are part of its text, as in TSV from a program that quotes nothing. */
  keepsQuotes?: boolean;
}

interface Parsed {
  /** Without the blank ones. */
  rows: TextRow[];
  /** The text from the first row that is unfinished or malformed, and its line. */
  rest: string;
  line: number;
  malformed: boolean;
}

/** Reads whole lines up to the first malformed row. Unless `isLast`, a quote may still be open. */
export function parseRows(text: string, dialect: Dialect, line: number, isLast: boolean): Parsed {
  const { delimiter } = dialect;
  const parsed: Parsed = { rows: [], rest: text, line, malformed: false };
  // Many programs write TSV and single columns without quoting, so there a stray quote is text.
  const isLenient = delimiter === '\t' || delimiter === NO_DELIMITER;
  // Papa Parse looks far for the end of a stray quote. A window that restarts keeps the time linear.
  let window = 0;
  while (parsed.rest !== '') {
    const end = parsed.rest.indexOf('\n', window) + 1 || parsed.rest.length;
    const isAll = end === parsed.rest.length;
    const isWellFormed = parseWindow(parsed, end, dialect, isLast && isAll);
    if (isLenient && (!isWellFormed || (isAll && parsed.rest.length > MAX_OPEN_QUOTE))) {
      const plain = firstLine(parsed.rest);
      takeRow(parsed, plain.split(delimiter), plain.length + 1);
      window = 0;
    } else if (!isWellFormed || isAll) {
      return { ...parsed, malformed: !isWellFormed };
    } else {
      window = 2 * end;
    }
  }
  return parsed;
}

/** Takes the rows in the first `end` characters of the rest, and says if all were well formed. */
function parseWindow(parsed: Parsed, end: number, dialect: Dialect, isLast: boolean): boolean {
  const { delimiter, keepsQuotes } = dialect;
  let taken = 0;
  const parser: Papa.Parser = new Papa.Parser({
    delimiter,
    newline: '\n',
    step({ data: [cells = []], errors, meta }: Papa.ParseStepResult<string[][]>) {
      if (errors.length > 0 || swallowsRows(cells, parsed.rest, dialect)) {
        parser.abort();
        return;
      }
      // Some programs quote only the cells that hold a tab or a line break.
      const isLiteral = keepsQuotes && !cells.some((cell) => /[\t\n]/.test(cell));
      const row = isLiteral ? firstLine(parsed.rest).split(delimiter) : cells;
      takeRow(parsed, row, meta.cursor - taken);
      taken = meta.cursor;
    },
  });
  const { errors, meta } = parser.parse(
    parsed.rest.slice(0, end),
    0,
    !isLast,
  ) as Papa.ParseResult<never>;
  return errors.length === 0 && !meta.aborted;
}

function takeRow(parsed: Parsed, cells: string[], length: number): void {
  if (cells.some(isFilled)) parsed.rows.push({ position: parsed.line, cells });
  parsed.line += countLines(parsed.rest.slice(0, length));
  parsed.rest = parsed.rest.slice(length);
}

export async function* readRows(
  blocks: AsyncIterable<string>,
  dialect: Dialect,
): AsyncGenerator<TextRow[]> {
  let rest = '';
  let line = 1;
  const parse = function* (isLast: boolean): Generator<TextRow[]> {
    const parsed = parseRows(rest, dialect, line, isLast);
    ({ rest, line } = parsed);
    yield parsed.rows;
    if (!parsed.malformed) return;
    const message = `The row on line ${String(line)} has a misplaced or unclosed quote. ${QUOTE_REMEDY}`;
    throw new TextlogitError('BAD_FILE', message);
  };
  let unfinished = 0;
  for await (const block of blocks) {
    rest += block;
    checkHeldLength(rest.length, `The row on line ${String(line)}`, QUOTE_REMEDY);
    // Trying a long row again only when it has doubled keeps the time linear.
    if (rest.length < 2 * unfinished) continue;
    yield* parse(false);
    unfinished = rest.length;
  }
  yield* parse(true);
}

function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

function firstLine(text: string): string {
  return text.slice(0, text.indexOf('\n'));
}

/** Whether two stray quotes in a TSV file have made one cell of lines that are rows by themselves. */
function swallowsRows(
  cells: string[],
  source: string,
  { delimiter, keepsQuotes }: Dialect,
): boolean {
  if (delimiter !== '\t') return false;
  if (!cells.some((cell) => cell.includes('\n') && cell.includes('\t'))) return false;
  const lines = source.split('\n', countLines(cells.join('')) + 1);
  const mayBeStray = keepsQuotes === true || firstLine(source).split('"').length === 2;
  return (
    mayBeStray && lines.every((line) => line === '' || line.split('\t').length === cells.length)
  );
}
