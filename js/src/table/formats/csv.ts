import type { Layout } from '../guess/layout.js';
import { RowTally } from '../places.js';
import type { Reader, TableOptions, TextRow } from '../types.js';
import { NO_DELIMITER, readRows } from './delimited.js';
import { readGrid } from './grid.js';

/** A cell of more lines is pointed out even in a file that quotes. */
const MANY_LINES = 100;

export function readCsv(
  blocks: AsyncIterable<string>,
  { dialect, width, heading, skippedLines }: Layout,
  options: TableOptions,
): Reader {
  const { delimiter } = dialect;
  const mayHoldRows = (cell: string): boolean =>
    cell.includes('\n') &&
    (width === 1 || cell.includes(delimiter)) &&
    (dialect.doubtsTallCells === true || cell.split('\n').length > MANY_LINES);

  async function* rows(): AsyncGenerator<TextRow[]> {
    const [strays, doubted] = [new RowTally('line'), new RowTally('line')];
    for await (const batch of readRows(blocks, dialect, strays)) {
      for (const row of options.quotes ? [] : batch) {
        if (row.cells.some(mayHoldRows)) doubted.add(row);
      }
      yield batch.filter(({ position }) => position > skippedLines);
    }
    grid.notices.push(
      ...strays.notices(
        (places) =>
          `Read the opening quote on ${places} as text, since rows follow before it closes.`,
      ),
      ...doubted.notices((places) => `Read several lines in quotes as one cell (${places}).`),
    );
  }

  const grid = readGrid(rows(), { unit: 'line', width, heading }, options);
  return { ...grid, format: 'csv', ...(delimiter !== NO_DELIMITER && { delimiter }) };
}
