// The accuracy of a model that is being taught. Only rows that were drawn by chance count, each
// as the model labelled it before it was told: the rows that it doubts are harder than the rest.
import { sameLabels } from './lessons.js';
import type { Answer } from './work.js';

/** Fewer spot checks say next to nothing. */
export const LEAST_CHECKS = 5;
/** More would narrow the interval, but reach back to a model that knew less. */
const MOST_CHECKS = 100;
/** The normal quantile of a 95% interval. */
const Z = 1.96;

export function estimateAccuracy(answers: readonly Answer[]) {
  const latest = new Map(answers.map(({ text, labels }) => [text, labels]));
  const checks = answers
    .filter(({ reason, labels }) => reason === 'chance' && labels)
    .slice(-MOST_CHECKS);
  const n = checks.length;
  const right = checks.filter(({ text, guess = [] }) => sameLabels(guess, latest.get(text) ?? []));
  const share = right.length / n;
  // Wilson's interval.
  const shrink = 1 + Z ** 2 / n;
  const middle = (share + Z ** 2 / (2 * n)) / shrink;
  const reach = (Z * Math.sqrt((share * (1 - share)) / n + (Z / (2 * n)) ** 2)) / shrink;
  return {
    checks: n,
    right: right.length,
    share,
    low: Math.max(0, middle - reach),
    high: middle + reach,
  };
}
