import type { Label } from '../types.js';

export type Vector = readonly number[] | Float32Array | Float64Array;

export interface WordCounts {
  word: string;
  positive: number;
  negative: number;
}

/** The count of each (stem, class). */
export interface Freqs<L extends Label = Label> {
  /** The label that sorts last: 1 after 0, true after false, "positive" after "negative". */
  readonly positive: L;
  readonly negative: L;
  /** How many (stem, class) pairs occur. */
  readonly size: number;
  /** The counts of the given stems, in the order given. */
  counts(words: Iterable<string>): WordCounts[];
  /** The stems that occur in both classes, most frequent first. */
  inBothClasses(): WordCounts[];
}

export interface CrossEntropyOptions {
  /** `'mean'` by default. */
  reduction?: 'none' | 'sum' | 'mean';
  /** The least probability whose logarithm is taken; 1e-10 by default. */
  epsilon?: number;
}

export interface Descent {
  /** The cost before the last update. */
  cost: number;
  theta: number[];
  /** The cost before each update. */
  history: number[];
}

/** The course's steps, one function each. */
export interface Classic {
  processTweet(text: string): string[];
  buildFreqs<L extends Label>(texts: Iterable<string>, labels: Iterable<L>): Freqs<L>;
  /** `[1, sum of positive counts, sum of negative counts]`. */
  extractFeatures(text: string, freqs: Freqs): [number, number, number];
  sigmoid(z: number): number;
  sigmoid(z: Vector): number[];
  sigmoidGradient(z: number): number;
  sigmoidGradient(z: Vector): number[];
  softmax(z: Vector): number[];
  crossEntropy(
    y: Vector,
    p: Vector,
    options: CrossEntropyOptions & { reduction: 'none' },
  ): number[];
  crossEntropy(y: number | Vector, p: number | Vector, options?: CrossEntropyOptions): number;
  gradientDescent(
    X: readonly Vector[],
    y: Vector,
    theta: Vector,
    alpha: number,
    iterations: number,
  ): Descent;
}
