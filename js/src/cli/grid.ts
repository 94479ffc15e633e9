import { printable } from './terminal.js';

/** Characters that a terminal draws two cells wide, and those that take no room. */
const WIDE =
  /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]/gu;
const UNSEEN = /[\p{Mn}\p{Cf}]/gu;

function displayWidth(text: string): number {
  return text.replace(UNSEEN, '').replace(WIDE, '..').length;
}

/** Rows of cells as indented lines. `alignment` has an "l" for each column that is set to the left. */
export function formatGrid(rows: string[][], alignment: string): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, displayWidth(row[column] ?? '')), 0),
  );
  const pad = (cell: string, column: number): string => {
    const space = ' '.repeat((widths[column] ?? 0) - displayWidth(cell));
    return alignment[column] === 'l' ? cell + space : space + cell;
  };
  return cells.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}
