/** Guesses read this many characters at each end of a long text. */
const END_LENGTH = 500;
/** What pasting leaves behind: soft hyphens, spaces of no width, and marks of direction. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu;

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
  return text.replace(INVISIBLE, '').trim().normalize('NFKC').toLowerCase();
}

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** The share of the items that pass the test; 0 of none. */
export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

/** How often each item occurs. */
export function countEach<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** What a guess reads of a text. Its end is kept too, since many texts may open alike. */
export function abridged(text: string): string {
  if (text.length <= 2 * END_LENGTH) return text;
  const whole = text.trim();
  return `${whole.slice(0, END_LENGTH)}${whole.slice(END_LENGTH).slice(-END_LENGTH)}`;
}

/** The filled cells of a column, abridged and folded. */
export function columnValues(rows: readonly { cells: unknown[] }[], column: number): string[] {
  return rows
    .map(({ cells }) => fold(abridged(cellText(cells[column]))))
    .filter((value) => value !== '');
}

export function unnamedColumn(column: number): string {
  return `column ${String(column + 1)}`;
}

/** A name for each column that no other has: the second of two namesakes goes by its number. */
export function distinctNames(columns: readonly string[]): string[] {
  return columns.map((name, column) =>
    columns.indexOf(name) === column ? name : unnamedColumn(column),
  );
}

/** The position of a name, in its own letter case or else in any. */
export function findName(names: readonly string[], name: string): number | undefined {
  return [names.indexOf(name), names.map(fold).indexOf(fold(name))].find((found) => found >= 0);
}

/** The position of what the user calls by its name, or by its number from 1. */
export function findChoice(names: readonly string[], choice: string | number): number | undefined {
  const named = typeof choice === 'string' ? findName(names, choice) : undefined;
  return named ?? (Number(choice) - 1 in names ? Number(choice) - 1 : undefined);
}
