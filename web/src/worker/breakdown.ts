// The labels' shares for each value of a column.
import { cellText } from 'textlogit/table';
import type { Sorting } from './sorting.js';
import { Tally } from './tally.js';

const MOST_GROUPS = 200;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.]\d/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b/;

/** The month of each date, or undefined if they are no dates or the day cannot be told from it. */
function monthsOf(values: string[]): string[] | undefined {
  const filled = values.filter(Boolean);
  const month = (pattern: RegExp, year: number, month: number) =>
    values.map((value) => {
      const parts = pattern.exec(value);
      return parts ? `${parts[year]}-${parts[month]!.padStart(2, '0')}` : '';
    });
  if (filled.every((value) => YEAR_FIRST.test(value))) return month(YEAR_FIRST, 1, 2);
  const monthPlaces = [1, 2].filter((place) =>
    filled.every((value) => Number(YEAR_LAST.exec(value)?.[place]) <= 12),
  );
  return monthPlaces.length === 1 ? month(YEAR_LAST, 3, monthPlaces[0]!) : undefined;
}

/** Months are in their order. Other values come commonest first. */
export function breakDown({ corpus, labelsOf }: Sorting, column: number) {
  const values = corpus.rows.map(({ cells }) => cellText(cells[column]).trim());
  const months = monthsOf(values);
  const groups = new Map<string, number[]>();
  (months ?? values).forEach((value, row) => {
    if (!groups.get(value)?.push(row)) groups.set(value, [row]);
  });
  const shown = [...groups]
    .sort(([a, first], [b, second]) => (months ? a.localeCompare(b) : second.length - first.length))
    .slice(0, MOST_GROUPS)
    .map(([value, rows]) => ({
      value,
      rows,
      counts: new Tally(rows.flatMap(labelsOf)).commonestFirst(),
    }));
  return { groups: shown, leftOut: groups.size - shown.length };
}
