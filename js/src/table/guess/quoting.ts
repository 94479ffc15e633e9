// Tells quotes that enclose a cell from those that are text, in a file that may quote nothing.
import { linesOf } from '../bytes/text.js';
import { isFilled, share } from '../cells.js';
import type { Dialect } from '../formats/delimited.js';
import type { TextRow } from '../types.js';
import { type ColumnProfile, profileColumns } from './profile.js';

/** Fewer lines of one cell may look like rows by chance. */
const LINES_BEYOND_CHANCE = 5;
/** Where no column tells rows from lines, a cell that is this tall does. */
const TALL_CELL = 10;
/** Up to this share of the rows may start with a stray quote. */
const STRAY_SHARE = 0.02;
const MOST = 0.8;

/** `rows` are those of `head` from the header on, read as if all quotes enclosed cells. */
export function guessQuoting(
  rows: TextRow[],
  head: string,
  delimiter: string,
  width: number,
): Pick<Dialect, 'keepsQuotes' | 'areRows' | 'doubtsTallCells'> {
  const lines = linesOf(head);
  const written = ({ position }: TextRow): string[] => lines[position - 1]?.split(delimiter) ?? [];
  const quotes = showsQuoting(rows, written, width === 1 ? ',' : delimiter, width);
  if (delimiter === '\t') {
    const keepsQuotes = hasBareQuotes(rows, written);
    const leastLines = quotes && !keepsQuotes ? LINES_BEYOND_CHANCE : 2;
    // Texts hold no tabs, so lines that all have the right number are rows.
    const areRows = (spanned: string[][]): boolean =>
      spanned.length >= leastLines &&
      spanned.every(({ length }) => length === width && width > 1) &&
      (keepsQuotes || spanned[0]?.join('').split('"').length === 2);
    return { keepsQuotes, areRows };
  }

  const full = lines.map((line) => ({ cells: line.split(delimiter) }));
  const known = profileColumns(
    full.filter(({ cells }) => cells.length === width),
    width,
  );
  const isUntold = width === 1 || known.every(({ kind }) => kind === 'words');
  const areRows = (spanned: string[][], quoted: number): boolean => {
    const isMany = spanned.length >= LINES_BEYOND_CHANCE;
    if ((quotes && !isMany) || share(spanned, ({ length }) => length === width) < MOST)
      return false;
    if (isUntold) return !quotes && spanned.length >= TALL_CELL;
    const asRows = spanned.map((cells) => ({ cells }));
    // A file that is sorted by label has other labels here than at its top.
    const isFilledAlike = (column: ColumnProfile, at: number): boolean => {
      const cells = spanned.map((row) => row[at] ?? '').filter(isFilled);
      return at !== quoted && share(cells, (cell) => column.holds(cell, 1)) >= MOST;
    };
    return (
      known.some(isFilledAlike) || (isMany && profileColumns(asRows, width).some(isFilledAlike))
    );
  };
  return { areRows, doubtsTallCells: !quotes };
}

/** Whether a quote stands in a cell unescaped, as no program that quotes would leave it. */
function hasBareQuotes(rows: TextRow[], written: (row: TextRow) => string[]): boolean {
  const isBare = (row: TextRow): boolean =>
    row.cells.some((cell, column) => cell.includes('"') && cell === written(row)[column]);
  // R quotes every cell, the header's too, but escapes with a backslash.
  const quotesAll = rows[0] !== undefined && /^"[^"]*"$/.test(written(rows[0])[0] ?? '');
  return !quotesAll && rows.some(isBare);
}

/** Whether quotes are where a program would put them: around a delimiter, a quote, or many lines. */
function showsQuoting(
  rows: TextRow[],
  written: (row: TextRow) => string[],
  delimiter: string,
  width: number,
): boolean {
  const isTall = ({ cells }: TextRow): boolean => cells.some((cell) => cell.includes('\n'));
  const isEscaped = (row: TextRow): boolean =>
    row.cells.some(
      (cell) => (cell.includes(delimiter) || cell.includes('"')) && !written(row).includes(cell),
    );
  // A cell that has swallowed rows has their delimiters too.
  const isParagraphs = (cell: string): boolean => {
    const breaks = cell.split('\n').length - 1;
    return breaks > 0 && (width === 1 || cell.split(delimiter).length - 1 < breaks * (width - 1));
  };
  const tall = rows.filter(({ cells }) => cells.some(isParagraphs)).length;
  return (
    tall > Math.max(2, rows.length * STRAY_SHARE) ||
    rows.some((row) => !isTall(row) && isEscaped(row))
  );
}
