import stringWidth from 'string-width';
import { printable } from './terminal.js';

/** Rows of cells as indented lines. `alignment` has an "l" for each column that is set to the left. */
export function formatGrid(rows: string[][], alignment: string): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  const pad = (cell: string, column: number): string => {
    const space = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return alignment[column] === 'l' ? cell + space : space + cell;
  };
  return cells.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}
