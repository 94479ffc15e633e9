const LISTED = 5;
const QUOTED_LENGTH = 60;

/** "1,200". `toLocaleString` would spend 10 ms on loading locales. */
export function whole(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 row", "1,200 rows". */
export function count(amount: number, noun: string): string {
  return `${whole(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…` : text;
}

export function quote(text: string): string {
  return JSON.stringify(shorten(text, QUOTED_LENGTH));
}

/** The first few items, and how many are left out. */
export function list(items: readonly (string | number)[], limit = LISTED): string {
  const shown = items.slice(0, limit).join(', ');
  return items.length > limit ? `${shown} and ${String(items.length - limit)} more` : shown;
}

/** "line 4", "lines 4, 9". */
export function places(unit: string, positions: readonly number[]): string {
  return `${unit}${positions.length === 1 ? '' : 's'} ${list(positions)}`;
}
