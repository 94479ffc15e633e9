export const LISTED = 5;
const QUOTED_LENGTH = 60;

/** "1,200". `toLocaleString` would spend 10 ms on loading locales. */
export function whole(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 row", "1,200 rows". */
export function count(amount: number, noun: string): string {
  return `${whole(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** "85.7%", or a dash where there is nothing to measure. */
export function percent(share: number | null): string {
  return share === null ? '–' : `${(100 * share).toFixed(1)}%`;
}

/** The start of a text, by default short enough for a table's cell. */
export function excerpt(text: string, length = 240): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…` : text;
}

export function quote(text: string): string {
  return JSON.stringify(excerpt(text, QUOTED_LENGTH));
}

/** The first few items, and how many are left out. */
export function list(
  items: readonly (string | number)[],
  limit = LISTED,
  total = items.length,
): string {
  const shown = items.slice(0, limit).join(', ');
  return total > limit ? `${shown} and ${String(total - limit)} more` : shown;
}
