import { at, numberAt } from '../engine/engine.js';

/** Only the start of a text is read. More takes longer, and gains little. */
const READ_CHARACTERS = 300;

/** Long words and runs without spaces come in pieces, so that their other forms share some. */
const PIECE = /\p{Ideo}|(?:(?!\p{Ideo})[\p{L}\p{M}]){1,5}/gu;

/**
 * How well each text stands for each other one, and 0 for itself: the cosine of their words, weighted
 * by IDF, times the root of its length over the other's. The cosine alone favours short texts, which
 * teach little.
 */
export function similaritiesOf(texts: readonly string[]): Float64Array[] {
  const textsWith = new Map<string, number[]>();
  texts.forEach((text, i) => {
    const start = text.slice(0, READ_CHARACTERS).toLowerCase();
    for (const word of new Set(start.match(PIECE))) {
      if (!textsWith.get(word)?.push(i)) textsWith.set(word, [i]);
    }
  });
  const products = texts.map(() => new Float64Array(texts.length));
  for (const holders of textsWith.values()) {
    const square = Math.log((texts.length + 1) / holders.length) ** 2;
    for (const i of holders) {
      const row = at(products, i);
      for (const j of holders) row[j] = numberAt(row, j) + square;
    }
  }
  const roots = Float64Array.from(products, (row, i) => numberAt(row, i) ** 0.25 || 1);
  products.forEach((row, i) => {
    for (let j = 0; j < row.length; j++) {
      const root = numberAt(roots, j);
      row[j] = numberAt(row, j) / (numberAt(roots, i) * root * root * root);
    }
    row[i] = 0;
  });
  return products;
}
