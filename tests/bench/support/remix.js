import { random, shuffled } from './measure.js';

/** A text cut in two, between code points. */
function halves(text) {
  let middle = text.length >> 1;
  if (text.codePointAt(middle - 1) > 0xffff) middle++;
  return [text.slice(0, middle), text.slice(middle)];
}

/**
 * `count` rows: the given ones in random order, then new ones that join the halves of two texts
 * with the same label. The joins make new words, so the vocabulary keeps growing.
 */
export function* remixed(rows, count) {
  yield* shuffled(rows).slice(0, count);
  const byLabel = new Map(rows.map(({ label }) => [label, []]));
  for (const row of rows) byLabel.get(row.label).push(row);
  const next = random(1);
  const pick = (list) => list[Math.floor(next() * list.length)];
  for (let made = rows.length; made < count; made++) {
    const { text, label } = pick(rows);
    yield { text: halves(text)[0] + halves(pick(byLabel.get(label)).text)[1], label };
  }
}
