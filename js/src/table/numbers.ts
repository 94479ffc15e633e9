// Numbers as people and spreadsheets write them.
import type { DecimalMark, Row } from './types.js';

const WRITTEN = {
  '.': /^[+-]?(?=\.?\d)([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(?=,?\d)([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d*)?(e[+-]?\d+)?$/i,
};
const OTHER_MARK = { '.': ',', ',': '.' } as const;
/** Currency signs, the percent sign, and what else groups digits. */
const ORNAMENTS = /[\p{Sc}%\s'’]/gu;

function readWith(mark: DecimalMark, text: string): number | undefined {
  const bare = text.normalize('NFKC').replace(ORNAMENTS, '').replace('−', '-');
  if (!WRITTEN[mark].test(bare)) return undefined;
  const value = Number(bare.replaceAll(OTHER_MARK[mark], '').replace(',', '.'));
  return text.includes('%') ? value / 100 : value;
}

/** Reads "-5%", "$1,200" or "1.234,56". The mark decides only what could be read both ways. */
export function parseNumber(text: string, decimal: DecimalMark): number | undefined {
  return readWith(decimal, text) ?? readWith(OTHER_MARK[decimal], text);
}

/** A comma, where more cells can only be read with it than only with a point. */
export function guessDecimalMark(rows: readonly Row[], delimiter = ','): DecimalMark {
  if (delimiter === ',') return '.';
  const marked = rows
    .flatMap(({ cells }) => cells as string[])
    .filter((cell) => /^\P{L}*[.,]\d\P{L}*$/u.test(cell));
  const votes = (mark: DecimalMark): number =>
    marked.filter((cell) => readWith(mark, cell) !== undefined).length;
  // Spreadsheets save with semicolons where the comma is the decimal mark, so "1,250" has one there.
  const benefitOfDoubt = delimiter === ';' && votes(',') > 0 ? 1 : 0;
  return votes(',') + benefitOfDoubt > votes('.') ? ',' : '.';
}
