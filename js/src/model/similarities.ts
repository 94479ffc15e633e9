import { at, numberAt } from '../engine/engine.js';

/** Only the start of a text is read. More takes longer, and gains little. */
const READ_CHARACTERS = 300;

/** For each text, the cosine of its words and each other text's, weighted by IDF. Its own is 0. */
export function similaritiesOf(texts: readonly string[]): Float64Array[] {
  const textsWith = new Map<string, number[]>();
  texts.forEach((text, i) => {
    const start = text.slice(0, READ_CHARACTERS).toLowerCase();
    for (const word of new Set(start.match(/\p{Ideo}|\p{L}+/gu))) {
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
  const norms = Float64Array.from(products, (row, i) => Math.sqrt(numberAt(row, i)) || 1);
  products.forEach((row, i) => {
    for (let j = 0; j < row.length; j++) {
      row[j] = numberAt(row, j) / (numberAt(norms, i) * numberAt(norms, j));
    }
    row[i] = 0;
  });
  return products;
}
