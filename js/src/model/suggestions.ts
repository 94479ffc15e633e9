// Uncertainty sampling (Lewis and Gale, 1994): the inputs with the least margin are worth labelling.
// A batch of those alone is much of a kind, and never meets a mistake that the model is sure of.

import { at } from '../engine/engine.js';
import type { Instance } from '../engine/instance.js';
import { Evaluation } from './evaluation.js';
import type { CheckedInput } from './schema.js';
import type { Label } from '../types.js';

/** A batch is spread over this share of the inputs, thickest at the least sure. */
const REACH = 0.4;
/** Each place in it goes to the one of this many neighbours whose labels it has had the least. */
const MOST_RIVALS = 8;
/** With fewer inputs than this for each rival, there is nothing to spread over. */
const INPUTS_PER_RIVAL = 15;

/** The inputs, as a model sees them. */
export interface Pool {
  margins: readonly number[];
  inputAt: (position: number) => CheckedInput;
  likeliestAt: (position: number) => Label[];
}

/** Sorts margins and positions packed into one number, which needs no comparison in JavaScript. */
function byMargin(margins: readonly number[]): Float64Array {
  const keys = new Float64Array(margins.length);
  margins.forEach((margin, i) => (keys[i] = Math.round(margin * 2 ** 26) * 2 ** 26 + i));
  return keys.sort().map((key) => key - Math.floor(key / 2 ** 26) * 2 ** 26);
}

function spread({ likeliestAt }: Pool, order: Float64Array, count: number): number[] {
  const rivals = Math.min(Math.floor(order.length / INPUTS_PER_RIVAL / count), MOST_RIVALS);
  const uses = new Map<Label, number>();
  const usesOf = (label: Label) => uses.get(label) ?? 0;
  return Array.from({ length: rivals > 1 ? count : 0 }, (_, place) => {
    const start = Math.floor((place / count) ** 2 * REACH * order.length) + place * rivals;
    const { position, labels } = Array.from(order.subarray(start, start + rivals), (position) => {
      const labels = likeliestAt(position);
      return { position, labels, used: labels.reduce<number>((sum, it) => sum + usesOf(it), 0) };
    }).reduce((best, next) => (next.used < best.used ? next : best));
    for (const label of labels) uses.set(label, usesOf(label) + 1);
    return position;
  });
}

/** For each of the inputs, the position of the first of its copies. */
function findOriginals(instance: Instance, inputs: CheckedInput[]): number[] {
  const sample = new Evaluation(instance);
  try {
    for (const input of inputs) sample.add({ ...input, labels: [], weight: 1, group: 0 });
    return sample.groups();
  } finally {
    sample.delete();
  }
}

/** The positions of `count` inputs, least margin first, but of no blank one and of no two copies. */
export function chooseSuggestions(instance: Instance, pool: Pool, count: number): number[] {
  const { margins, inputAt } = pool;
  const order = byMargin(margins);
  const wanted = spread(pool, order, count);
  // The least sure inputs stand in for copies, and more of them if that leaves too few.
  for (let depth = 4 * count + 16; ; depth *= 8) {
    const candidates = [...new Set([...wanted, ...order.subarray(0, depth)])].map((position) => ({
      position,
      ...inputAt(position),
    }));
    // Copies are told by their rare words, and inputs from all over show which those are.
    const step = depth < margins.length ? margins.length / depth : 0;
    const others = Array.from({ length: step && depth }, (_, i) => inputAt(Math.floor(i * step)));
    const originals = findOriginals(instance, [...candidates, ...others]);
    const chosen = candidates.filter(
      ({ text, values }, i) => originals[i] === i && (text.trim() || values?.numbers.length),
    );
    if (chosen.length >= count || step === 0) {
      const positions = chosen.slice(0, count).map(({ position }) => position);
      return positions.sort((a, b) => at(margins, a) - at(margins, b));
    }
  }
}
