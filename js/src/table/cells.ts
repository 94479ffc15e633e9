/** A cell as a person reads it: a string as it is, nothing for a missing value, the rest as JSON. */
export function cellText(cell: unknown): string {
  if (typeof cell === 'string') return cell;
  return cell === undefined || cell === null ? '' : JSON.stringify(cell);
}

export function isFilled(cell: unknown): boolean {
  return cellText(cell).trim() !== '';
}

/** The form in which names and labels are compared. */
export function fold(text: string): string {
  return text.trim().normalize().toLowerCase();
}

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** The share of the items that pass the test; 0 of none. */
export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

/** Whether values recur as labels do, and as texts and identifiers do not. */
export function isRepetitive(values: readonly string[]): boolean {
  return new Set(values).size <= values.length * 0.7;
}

/** The filled cells of a column, folded. */
export function columnValues(rows: readonly { cells: unknown[] }[], column: number): string[] {
  return rows.map(({ cells }) => fold(cellText(cells[column]))).filter((value) => value !== '');
}

export function unnamedColumn(column: number): string {
  return `column ${String(column + 1)}`;
}
