// Uncertainty sampling (Lewis and Gale, 1994): the inputs with the least margin are worth labelling.
// Only those cross into the engine, which chooses among them.

import { at } from '../engine/engine.js';
import type { Instance } from '../engine/instance.js';
import { Evaluation } from './evaluation.js';
import type { CheckedInput } from './schema.js';

/** Each suggestion is chosen from up to this many inputs, all in the least sure tenth. */
const MOST_RIVALS = 8;
/** This many inputs from all over show which words are common. */
const BACKGROUND = 1000;

/** The positions of `wanted` inputs, least margin first, but of no blank one and of no two copies. */
export function chooseSuggestions(
  instance: Instance,
  margins: readonly number[],
  wanted: number,
  inputAt: (position: number) => CheckedInput,
): number[] {
  const count = Math.min(wanted, margins.length);
  const rivals = Math.max(Math.min(Math.floor(margins.length / 10 / (count || 1)), MOST_RIVALS), 1);
  const sorted = Float64Array.from(margins).sort();
  // The search goes deeper if copies leave too few.
  for (let depth = (rivals + 3) * count + 16; ; depth *= 8) {
    const most = sorted[depth] ?? Infinity;
    const front: number[] = [];
    margins.forEach((margin, position) => margin <= most && front.push(position));
    front.sort((a, b) => at(margins, a) - at(margins, b));
    const sample = new Evaluation(instance);
    const add = (position: number) => {
      const input = inputAt(position);
      const counts = input.text.trim() || input.values?.numbers.length;
      if (counts) sample.add({ ...input, labels: [], weight: 1, group: 0 });
      return counts;
    };
    try {
      const candidates = front.slice(0, depth).filter(add);
      const step = Math.max(margins.length / BACKGROUND, 1);
      for (let i = 0; i < margins.length; i += step) {
        if (at(margins, Math.floor(i)) >= most) add(Math.floor(i));
      }
      const ofCandidates = candidates.map((position) => at(margins, position));
      const chosen = sample.suggest(ofCandidates, count, rivals);
      if (chosen.length >= count || depth >= margins.length) {
        return chosen.map((i) => at(candidates, i));
      }
    } finally {
      sample.delete();
    }
  }
}
