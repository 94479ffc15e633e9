// The rows of delimited text or of a sheet, parted into header and data.
import { TextlogitError } from '../../common/errors.js';
import { fold, isFilled, unnamedColumn } from '../cells.js';
import type { Heading } from '../guess/heading.js';
import { describePlace, RowTally } from '../places.js';
import type { Reader, TableOptions, TextRow } from '../types.js';
import { list, quote } from '../wording.js';

interface Grid {
  unit: 'line' | 'row';
  width: number;
  heading: Heading;
}

export function readGrid(
  rows: AsyncIterable<TextRow[]> | Iterable<TextRow[]>,
  grid: Grid,
  options: TableOptions,
): Omit<Reader, 'format'> {
  const { unit, width, heading } = grid;
  const { header, subheaders } = heading;
  const columns = Array.from({ length: width }, (_, column) => {
    const names = [header, subheaders[0]].map((row) => row?.cells[column]);
    return names.find(isFilled)?.trim() ?? unnamedColumn(column);
  });
  const notices = headingNotices(grid, columns, options);

  async function* batches(): AsyncGenerator<TextRow[]> {
    const lastSkipped = (subheaders.at(-1) ?? header)?.position ?? 0;
    const isRepeat = repeatFinder(grid);
    const [blanks, repeats] = [new RowTally(unit), new RowTally(unit)];
    const isData = (row: TextRow): boolean => {
      if (row.position <= lastSkipped) return false;
      if (row.cells.some(isFilled)) {
        if (!isRepeat(row)) return true;
        repeats.add(row);
        return false;
      }
      // Results must stay in step with the rows, but an empty line is a row only of one column.
      const isEmptyLine = width > 1 && row.cells.length === 1;
      if (options.unlabelled && !isEmptyLine) return true;
      if (options.unlabelled || !isEmptyLine) blanks.add(row);
      return false;
    };
    for await (const batch of rows) yield batch.filter(isData);
    notices.push(
      ...repeats.notices((places) => `Skipped the repeated header on ${places}.`),
      ...blanks.notices((places, rows) => `Skipped ${rows} with nothing in any cell (${places}).`),
    );
  }

  const headerLine = header && { headerLine: header.position };
  return { unit, columns, notices, ...headerLine, batches: batches() };
}

function headingNotices(
  { unit, heading }: Grid,
  columns: string[],
  options: TableOptions,
): string[] {
  const { titles, header, subheaders, isDoubtful } = heading;
  const isGuess = options.header === undefined && options.headerLine === undefined && isDoubtful;
  const guess = header
    ? `Took ${unit} ${String(header.position)} as the header: ${list(columns.map(quote))}.`
    : 'Found no header, so the first row is read as data.';
  return [
    ...new RowTally(unit, titles).notices((places) => `Skipped ${places}, above the header.`),
    ...(isGuess ? [guess] : []),
    ...new RowTally(unit, subheaders).notices((places) => `Took ${places} as more of the header.`),
  ];
}

/** Files that were joined end to end repeat their heading. In one column it could be a text. */
function repeatFinder({ unit, width, heading }: Grid): (row: TextRow) => boolean {
  const { titles, header, subheaders } = heading;
  if (!header || width === 1) return () => false;
  const filled = ({ cells }: TextRow): string[] => cells.filter(isFilled).map(fold);
  const names = filled(header);
  const skipped = [...titles, header, ...subheaders].map(filled);
  const starts = new Set([...names, ...skipped.map(([first]) => first)]);
  const longest = Math.max(...[...starts].map((start) => start?.length ?? 0));
  const isSame = (a: string[], b: string[]): boolean => a.join('\0') === b.join('\0');
  return (row) => {
    const first = row.cells.find(isFilled)?.trim() ?? '';
    if (first.length > longest || !starts.has(fold(first))) return false;
    const cells = filled(row);
    if (skipped.some((other) => isSame(other, cells))) return true;
    if (!isSame(cells.sort(), [...names].sort())) return false;
    const message = `${describePlace(unit, row)} repeats the header with its columns in another order. Give the joined files the same order.`;
    throw new TextlogitError('BAD_FILE', message);
  };
}
