import { isFilled, unnamedColumn } from './cells.js';
import { NO_DELIMITER, readRows } from './delimited.js';
import type { Layout } from './layout.js';
import type { Reader, Row } from './types.js';
import { list, places, quote } from './wording.js';

export function readCsv(blocks: AsyncIterable<string>, layout: Layout): Reader {
  const { delimiter, width, header, titles, skippedLines } = layout;
  const names = header?.cells ?? [];
  const columns = Array.from({ length: width }, (_, column) =>
    isFilled(names[column]) ? String(names[column]).trim() : unnamedColumn(column),
  );
  const notices: string[] = [];
  if (titles.length > 0) {
    const lines = titles.map(({ position }) => position);
    notices.push(`Skipped ${places('line', lines)}, above the header.`);
  }
  if (layout.isGuess) {
    notices.push(
      header
        ? `Took line ${String(header.position)} as the header: ${list(columns.map(quote))}.`
        : 'Found no header, so the first row is read as data.',
    );
  }

  async function* batches(): AsyncGenerator<Row[]> {
    // Files that were joined end to end repeat their header.
    const repeats: number[] = [];
    const isData = ({ position, cells }: Row): boolean => {
      if (position <= skippedLines) return false;
      const isRepeat = names.length > 1 && names.every((name, column) => name === cells[column]);
      if (isRepeat) repeats.push(position);
      return !isRepeat;
    };
    for await (const rows of readRows(blocks, layout)) yield rows.filter(isData);
    if (repeats.length > 0)
      notices.push(`Skipped the repeated header on ${places('line', repeats)}.`);
  }

  const table: Reader = { format: 'csv', unit: 'line', columns, notices, batches: batches() };
  return delimiter === NO_DELIMITER ? table : { ...table, delimiter };
}
