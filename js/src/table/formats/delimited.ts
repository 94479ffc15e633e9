// Delimited text to rows, by Papa Parse.
import Papa from 'papaparse';
import { TextlogitError } from '../../common/errors.js';
import { checkHeldLength, linesOf, withoutReturns } from '../bytes/text.js';
import type { RowTally } from '../places.js';
import type { Place, TextRow } from '../types.js';

/** The delimiter of a file with one column: a character that text does not hold. */
export const NO_DELIMITER = '\uffff';
const NO_QUOTE = '\ufffe';

/** Where quotes may be stray, one that stays open for this many characters is. */
const MAX_OPEN_QUOTE = 4_000_000;

const QUOTE_REMEDY = 'Close the quote, and write a quote inside a quoted cell as two ("").';

export interface Dialect {
  delimiter: string;
  /** Spaces after a delimiter belong to no cell. */
  isPadded?: boolean;
  /** All quotes are text. */
  ignoresQuotes?: boolean;
  /** Quotes around a cell are text unless it needs them, as in TSV from a program that quotes nothing. */
  keepsQuotes?: boolean;
  /** Whether the lines that a quoted cell spans are rows, between two stray quotes. */
  areRows?: (spanned: string[][], quotedColumn: number) => boolean;
  /** Nothing in the file tells if a cell of a few lines is one, or rows between stray quotes. */
  doubtsTallCells?: boolean;
}

interface Cursor {
  /** The text from the first row that is unfinished or malformed, its line and its row. */
  rest: string;
  line: number;
  sheetRow: number;
}

interface Parsed extends Cursor {
  /** With the blank ones. */
  rows: TextRow[];
  /** The rows whose quote would have swallowed others. */
  strays: Place[];
  malformed: boolean;
}

/** For guesses, so a malformed row is taken as it stands. */
export function parseRows(text: string, dialect: Dialect): Parsed {
  return parseFrom({ rest: text, line: 1, sheetRow: 1 }, dialect, {
    isLast: true,
    isLenient: true,
  });
}

export async function* readRows(
  blocks: AsyncIterable<string>,
  dialect: Dialect,
  strays: RowTally,
): AsyncGenerator<TextRow[]> {
  // Many programs write TSV and single columns without quoting, so there a stray quote is text.
  const isLenient = dialect.delimiter === '\t' || dialect.delimiter === NO_DELIMITER;
  let cursor: Cursor = { rest: '', line: 1, sheetRow: 1 };
  const where = (): string => {
    const { line, sheetRow } = cursor;
    return `The row on line ${String(line)}${line === sheetRow ? '' : ` (spreadsheet row ${String(sheetRow)})`}`;
  };
  const parse = function* (isLast: boolean): Generator<TextRow[]> {
    const parsed = parseFrom(cursor, dialect, { isLast, isLenient });
    cursor = parsed;
    for (const stray of parsed.strays) strays.add(stray);
    yield parsed.rows;
    if (isLenient || !parsed.malformed) return;
    const message = `${where()} has a misplaced or unclosed quote. ${QUOTE_REMEDY}`;
    throw new TextlogitError('BAD_FILE', message, { options: ['quotes'] });
  };
  let unfinished = 0;
  for await (const block of blocks) {
    cursor.rest += block;
    checkHeldLength(cursor.rest.length, where(), QUOTE_REMEDY);
    // Trying a long row again only when it has doubled keeps the time linear.
    if (cursor.rest.length < 2 * unfinished) continue;
    yield* parse(false);
    unfinished = cursor.rest.length;
  }
  yield* parse(true);
}

/** Unless `isLast`, a quote may still be open at the end. Unless `isLenient`, a malformed row stops it. */
function parseFrom(
  cursor: Cursor,
  dialect: Dialect,
  { isLast, isLenient }: Record<'isLast' | 'isLenient', boolean>,
): Parsed {
  const { delimiter } = dialect;
  const rest = dialect.isPadded ? withoutPadding(cursor.rest, delimiter) : cursor.rest;
  const parsed: Parsed = { ...cursor, rest, rows: [], strays: [], malformed: false };
  // Papa Parse looks far for the end of a stray quote. A window that restarts keeps the time linear.
  let window = 0;
  while (parsed.rest !== '') {
    const end = parsed.rest.indexOf('\n', window) + 1 || parsed.rest.length;
    const isAll = end === parsed.rest.length;
    const fault = parseWindow(parsed, end, dialect, isLast && isAll);
    parsed.malformed ||= fault === 'malformed';
    const isOverlong = isAll && parsed.rest.length > MAX_OPEN_QUOTE;
    if (fault === 'swallows' || (isLenient && (fault || isOverlong))) {
      const length = parsed.rest.indexOf('\n') + 1;
      const row = takeRow(parsed, firstLine(parsed.rest).split(delimiter), length);
      if (fault === 'swallows') parsed.strays.push(row);
      window = 0;
    } else if (fault || isAll) {
      break;
    } else {
      window = 2 * end;
    }
  }
  return parsed;
}

/** Takes the rows in the first `end` characters of the rest, up to the first with a fault. */
function parseWindow(
  parsed: Parsed,
  end: number,
  dialect: Dialect,
  isLast: boolean,
): 'malformed' | 'swallows' | undefined {
  const { delimiter, keepsQuotes } = dialect;
  let taken = 0;
  let fault: 'malformed' | 'swallows' | undefined;
  const parser: Papa.Parser = new Papa.Parser({
    delimiter,
    newline: '\n',
    quoteChar: dialect.ignoresQuotes ? NO_QUOTE : '"',
    step({ data: [cells = []], errors, meta }: Papa.ParseStepResult<string[][]>) {
      const source = parsed.rest.slice(0, meta.cursor - taken);
      taken = meta.cursor;
      if (errors.length > 0) fault = 'malformed';
      else if (swallowsRows(cells, source, dialect)) fault = 'swallows';
      if (fault) parser.abort();
      if (fault || source === '') return;
      // Some programs quote only the cells that hold a tab or a line break.
      const isLiteral = keepsQuotes && !cells.some((cell) => /[\t\n]/.test(cell));
      const row = isLiteral ? firstLine(source).split(delimiter) : withoutEnding(cells, source);
      takeRow(parsed, row, source.length);
    },
  });
  const { errors } = parser.parse(parsed.rest.slice(0, end), 0, !isLast) as Papa.ParseResult<never>;
  return fault ?? (errors.length > 0 ? 'malformed' : undefined);
}

function takeRow(parsed: Parsed, cells: string[], length: number): TextRow {
  const { line: position, sheetRow } = parsed;
  const row = position === sheetRow ? { position, cells } : { position, sheetRow, cells };
  parsed.rows.push(row);
  parsed.line += countLines(parsed.rest.slice(0, length));
  parsed.sheetRow++;
  parsed.rest = parsed.rest.slice(length);
  return row;
}

/** A "\r" at the end of the last cell is the line's, unless quotes enclose it. */
function withoutEnding(cells: string[], source: string): string[] {
  const last = cells.at(-1) ?? '';
  if (last.endsWith('\r') && source.endsWith(`${last}\n`))
    cells[cells.length - 1] = withoutReturns(last);
  return cells;
}

/** Papa Parse takes a quote for text after a space. Quoted cells are matched whole, and so spared. */
function withoutPadding(text: string, delimiter: string): string {
  const start = `^|\\n|${delimiter.replace(/\W/g, '\\$&')}`;
  return text.replace(new RegExp(`(?<=${start}) *("[^"]*(?:""[^"]*)*"?)?`, 'g'), '$1');
}

function swallowsRows(cells: string[], source: string, { delimiter, areRows }: Dialect): boolean {
  if (!areRows || source.indexOf('\n') === source.length - 1) return false;
  const spanned = linesOf(source).filter((line) => line.trim() !== '');
  return areRows(
    spanned.map((line) => line.split(delimiter)),
    cells.findIndex((cell) => cell.includes('\n')),
  );
}

function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

function firstLine(text: string): string {
  return withoutReturns(text.slice(0, text.indexOf('\n')));
}
