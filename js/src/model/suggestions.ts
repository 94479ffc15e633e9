// Uncertainty sampling (Lewis and Gale, 1994): the inputs with the least margin are worth labelling.
// A batch of those alone is much of a kind, and never meets a mistake that the model is sure of.

import { evenSample } from '../common/sample.js';
import { at, numberAt } from '../engine/engine.js';
import type { Instance } from '../engine/instance.js';
import { Evaluation } from './evaluation.js';
import type { CheckedInput } from './schema.js';
import { similaritiesOf } from './similarities.js';
import type { Label } from '../types.js';

// These were chosen by accuracy on held-out training rows.

/** A batch is drawn from this share of the inputs, the least sure. */
const REACH = 0.4;
/** With fewer inputs than this for each place in the batch, there is nothing to spread over. */
const INPUTS_PER_PLACE = 30;
/** Of the unsure inputs, so many are compared, for so many places. More takes longer, and gains little. */
const MOST_CANDIDATES = 500;
const MOST_CHOSEN = 50;
/**
 * What is taken from the log of a candidate's gain if it is the surest of them, and for each use
 * that the batch has made of its labels. More leaves the words less of a say.
 */
const COST_OF_SURENESS = 0.5;
const COST_OF_USE = 0.15;
/** The gain of an input that is like no other. */
const LEAST_GAIN = 1e-6;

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

/**
 * Greedy facility location: each place goes to the candidate that is most like those which the
 * batch has nothing like yet, so that its answer settles them too.
 */
function represent({ inputAt, likeliestAt }: Pool, positions: number[], count: number): number[] {
  const candidates = similaritiesOf(positions.map((position) => inputAt(position).text)).map(
    (similarities, i) => ({
      similarities,
      labels: likeliestAt(at(positions, i)),
      cost: (COST_OF_SURENESS * i) / positions.length,
    }),
  );
  const covered = new Float64Array(positions.length);
  const worthOf = ({ similarities, cost }: (typeof candidates)[number]) => {
    let gain = LEAST_GAIN;
    for (let j = 0; j < covered.length; j++) {
      const excess = numberAt(similarities, j) - numberAt(covered, j);
      if (excess > 0) gain += excess;
    }
    return Math.log(gain) - cost;
  };
  const worths = candidates.map(worthOf);

  return Array.from({ length: count }, () => {
    // A worth can only fall, so only the highest need be brought up to date (Minoux, 1978).
    let place, highest;
    do {
      place = worths.indexOf((highest = Math.max(...worths)));
    } while ((worths[place] = worthOf(at(candidates, place))) < highest);
    const best = at(candidates, place);
    best.similarities.forEach((next, j) => (covered[j] = Math.max(next, numberAt(covered, j))));
    covered[place] = 1;
    best.cost = Infinity;
    for (const other of candidates) {
      for (const label of other.labels) if (best.labels.includes(label)) other.cost += COST_OF_USE;
    }
    return at(positions, place);
  });
}

function spread(pool: Pool, order: Float64Array, count: number): number[] {
  if (count < 2 || order.length < INPUTS_PER_PLACE * count) return [];
  const unsure = Array.from(order.subarray(0, REACH * order.length));
  const chosen = represent(pool, evenSample(unsure, MOST_CANDIDATES), Math.min(count, MOST_CHOSEN));
  return [...chosen, ...evenSample(unsure, count - chosen.length)];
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
