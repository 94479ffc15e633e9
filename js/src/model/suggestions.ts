// Uncertainty sampling (Lewis and Gale, 1994): the inputs with the least margin are worth labelling.
// A batch of those alone is much of a kind, and never meets a mistake that the model is sure of.

import { at } from '../engine/engine.js';
import type { Instance } from '../engine/instance.js';
import { Evaluation } from './evaluation.js';
import type { CheckedInput } from './schema.js';
import type { Label } from '../types.js';

/** A batch is spread over this share of the inputs, thickest at the least sure. */
const REACH = 0.4;
/**
 * Each place in it goes to the best of this many neighbours: one whose labels it has seldom had, and
 * which is typical of the unsure inputs, so that its answer settles others too.
 */
const MOST_RIVALS = 8;
/** What typical words are worth, in uses of a label. More helps intents and hinders sentiment. */
const TYPICAL_WORTH = 3;
/** Words are counted at the start of this many inputs. More takes longer, and gains little. */
const COUNTED_INPUTS = 500;
const COUNTED_CHARACTERS = 300;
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

function spread({ inputAt, likeliestAt }: Pool, order: Float64Array, count: number): number[] {
  const rivals = Math.min(Math.floor(order.length / INPUTS_PER_RIVAL / count), MOST_RIVALS);
  if (rivals < 2 || count < 2) return [];
  const wordsAt = (position: number) => {
    const start = inputAt(position).text.slice(0, COUNTED_CHARACTERS);
    return new Set(start.toLowerCase().match(/\p{L}+/gu));
  };
  const counts = new Map<string, number>();
  const countOf = (word: string) => counts.get(word) ?? 1;
  for (const position of order.subarray(0, COUNTED_INPUTS)) {
    for (const word of wordsAt(position)) counts.set(word, countOf(word) + 1);
  }
  const uses = new Map<Label, number>();
  const usesOf = (label: Label) => uses.get(label) ?? 0;
  const judge = (position: number) => {
    const [labels, words] = [likeliestAt(position), wordsAt(position)];
    let worth = 0;
    for (const word of words) worth += (TYPICAL_WORTH * Math.log(countOf(word))) / (words.size + 1);
    for (const label of labels) worth -= usesOf(label);
    return { position, labels, words, worth };
  };

  return Array.from({ length: count }, (_, place) => {
    const start = Math.floor((place / count) ** 2 * REACH * order.length) + place * rivals;
    // The least sure input has no rival.
    const best = Array.from(order.subarray(start, place ? start + rivals : 1), judge).reduce(
      (one, next) => (next.worth > one.worth ? next : one),
    );
    for (const label of best.labels) uses.set(label, usesOf(label) + 1);
    // A word that the batch has is half as much news.
    for (const word of best.words) counts.set(word, Math.sqrt(countOf(word)));
    return best.position;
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
