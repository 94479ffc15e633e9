// Turns the numbers that the engine writes for an input into results.

import { labelAt, numberAt } from '../engine/engine.js';
import type { Explanation, Label, MultiLabelPrediction, Prediction, Sentiment } from '../types.js';

export type Result = Prediction<Label | null> | MultiLabelPrediction;

/** Reads what `predictInto` in src/wasm wrote from `numbers[start]` on. */
export type ResultReader<Read = Result> = (
  labels: readonly Label[],
  numbers: Float64Array,
  start: number,
  threshold: number,
) => Read;

/** How many numbers come before the probabilities. */
const HEAD = 2;

const readPrediction = ((labels, numbers, start, threshold) => {
  const best = numberAt(numbers, start) | 0;
  const probability = numberAt(numbers, start + HEAD + best);
  const label = probability < threshold ? null : labelAt(labels, best);
  return { label, probability, coverage: numberAt(numbers, start + 1) };
}) satisfies ResultReader;

const readMultiLabel: ResultReader = (labels, numbers, start) => {
  const result: MultiLabelPrediction = {
    labels: [],
    probabilities: [],
    coverage: numberAt(numbers, start + 1),
  };
  for (let i = 0; i < numberAt(numbers, start); i++) {
    const label = numberAt(numbers, start + HEAD + labels.length + i) | 0;
    result.labels.push(labelAt(labels, label));
    result.probabilities.push(numberAt(numbers, start + HEAD + label));
  }
  return result;
};

/** How far the best label leads the next. */
export const readMargin: ResultReader<number> = (labels, numbers, start) => {
  const best = numberAt(numbers, start) | 0;
  let next = 0;
  for (let i = 0; i < labels.length; i++) {
    if (i !== best) next = Math.max(next, numberAt(numbers, start + HEAD + i));
  }
  return numberAt(numbers, start + HEAD + best) - next;
};

/** How near any label is to the threshold. */
export const readMultiLabelMargin: ResultReader<number> = (labels, numbers, start, threshold) => {
  let least = 1;
  for (let i = 0; i < labels.length; i++) {
    least = Math.min(least, Math.abs(numberAt(numbers, start + HEAD + i) - threshold));
  }
  return least;
};

const SENTIMENTS: Sentiment[] = ['negative', 'neutral', 'positive'];

/** A model whose labels are the three sentiments, in any order, adds a score to its predictions. */
export function readerFor(labels: readonly Label[], multiLabel: boolean): ResultReader {
  if (multiLabel) return readMultiLabel;
  if (labels.length !== 3 || !SENTIMENTS.every((one) => labels.includes(one)))
    return readPrediction;
  const positive = HEAD + labels.indexOf('positive');
  const negative = HEAD + labels.indexOf('negative');
  return (_, numbers, start, threshold) => {
    const { label, probability, coverage } = readPrediction(labels, numbers, start, threshold);
    const score = numberAt(numbers, start + positive) - numberAt(numbers, start + negative);
    return { label, probability, coverage, score };
  };
}

/** Reads what `ModelHandle.explain` gives for a text and features of these names. */
export function readExplanation(
  labels: readonly Label[],
  numbers: Float64Array,
  text: string,
  names: readonly string[],
): Explanation {
  const parts: Explanation['parts'] = [];
  for (let i = 3 + names.length; i < numbers.length; i += 3) {
    const start = numberAt(numbers, i) | 0;
    const end = numberAt(numbers, i + 1) | 0;
    parts.push({ text: text.slice(start, end), start, end, weight: numberAt(numbers, i + 2) });
  }
  names.forEach((name, i) =>
    parts.push({ text: name, start: 0, end: 0, weight: numberAt(numbers, 3 + i) }),
  );
  return {
    label: labelAt(labels, numberAt(numbers, 0)),
    bias: numberAt(numbers, 1),
    logit: numberAt(numbers, 2),
    parts,
  };
}
