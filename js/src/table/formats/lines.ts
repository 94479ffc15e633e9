// The formats with one row on each line.
import { linesOf } from '../bytes/text.js';
import type { Reader, Row, TableOptions } from '../types.js';

/** fastText parts words at ASCII spaces only, so a label may hold any other. */
const FASTTEXT_LABEL = /(?<![^ \t-\r])__label__([^ \t-\r]*)[ \t-\r]*/g;

export function hasFastTextLabel(line: string): boolean {
  return line.search(FASTTEXT_LABEL) >= 0;
}

/** A row for each line, but for those of which `toRow` makes nothing. */
export async function* mapLines(
  blocks: AsyncIterable<string>,
  toRow: (line: string, position: number) => Row | undefined,
): AsyncGenerator<Row[]> {
  let position = 0;
  for await (const block of blocks) {
    const rows: Row[] = [];
    for (const line of linesOf(block)) {
      const row = toRow(line, ++position);
      if (row) rows.push(row);
    }
    yield rows;
  }
}

/** Blank lines are rows too, so that results stay in step with the input. */
export function readPlainLines(blocks: AsyncIterable<string>): Reader {
  const batches = mapLines(blocks, (line, position) => ({ position, cells: [line] }));
  return { format: 'lines', unit: 'line', columns: ['text'], notices: [], batches };
}

/** As in fastText, a label may stand anywhere in its line. */
export function readFastText(blocks: AsyncIterable<string>, options: TableOptions): Reader {
  const batches = mapLines(blocks, (line, position) => {
    if (line.trim() === '' && !options.unlabelled) return undefined;
    const labels = new Set<string>();
    const text = line.replace(FASTTEXT_LABEL, (_, label: string) => {
      labels.add(label);
      return '';
    });
    return { position, cells: [text.trim(), labels.size > 1 ? [...labels] : [...labels][0]] };
  });
  return { format: 'fasttext', unit: 'line', columns: ['text', 'label'], notices: [], batches };
}
