// The formats with one row on each line.
import type { Reader, Row } from './types.js';

const FASTTEXT_LABEL = /(?<!\S)__label__(\S*)\s*/g;

export function hasFastTextLabel(line: string): boolean {
  return line.search(FASTTEXT_LABEL) >= 0;
}

/** A row for each line, but for those of which `toCells` makes nothing. */
export async function* mapLines(
  blocks: AsyncIterable<string>,
  toCells: (line: string, position: number) => unknown[] | undefined,
): AsyncGenerator<Row[]> {
  let position = 0;
  for await (const block of blocks) {
    const rows: Row[] = [];
    for (const line of block.slice(0, -1).split('\n')) {
      const cells = toCells(line, ++position);
      if (cells) rows.push({ position, cells });
    }
    yield rows;
  }
}

/** Blank lines are rows too, so that results stay in step with the input. */
export function readPlainLines(blocks: AsyncIterable<string>): Reader {
  const batches = mapLines(blocks, (line) => [line]);
  return { format: 'lines', unit: 'line', columns: ['text'], notices: [], batches };
}

/** As in fastText, a label may stand anywhere in its line. */
export function readFastText(blocks: AsyncIterable<string>): Reader {
  const batches = mapLines(blocks, (line) => {
    if (line.trim() === '') return undefined;
    const labels = new Set<string>();
    const text = line.replace(FASTTEXT_LABEL, (_, label: string) => {
      labels.add(label);
      return '';
    });
    return [text.trim(), labels.size > 1 ? [...labels] : [...labels][0]];
  });
  return { format: 'fasttext', unit: 'line', columns: ['text', 'label'], notices: [], batches };
}
