// Uncertainty sampling (Lewis and Gale, 1994): the inputs with the least margin are worth labelling.

import { at } from '../engine/engine.js';
import type { Instance } from '../engine/instance.js';
import { Evaluation } from './evaluation.js';
import type { CheckedInput } from './schema.js';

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

/** The positions of the `count` least margins, but of no blank input and of no two copies. */
export function chooseSuggestions(
  instance: Instance,
  margins: readonly number[],
  count: number,
  inputAt: (position: number) => CheckedInput,
): number[] {
  const sorted = Float64Array.from(margins).sort();
  // Only the front of the ranking is searched for copies, and more of it if that leaves too few.
  for (let depth = 4 * count + 16; ; depth *= 8) {
    const most = sorted[depth] ?? Infinity;
    const front: number[] = [];
    margins.forEach((margin, position) => margin <= most && front.push(position));
    front.sort((a, b) => at(margins, a) - at(margins, b));
    const candidates = front
      .slice(0, depth)
      .map((position) => ({ position, ...inputAt(position) }));
    // Copies are told by their rare words, and inputs from all over show which those are.
    const step = depth < margins.length ? margins.length / depth : 0;
    const others = Array.from({ length: step && depth }, (_, i) => inputAt(Math.floor(i * step)));
    const originals = findOriginals(instance, [...candidates, ...others]);
    const chosen = candidates.filter(
      ({ text, values }, i) => originals[i] === i && (text.trim() || values?.numbers.length),
    );
    if (chosen.length >= count || step === 0) {
      return chosen.slice(0, count).map(({ position }) => position);
    }
  }
}
