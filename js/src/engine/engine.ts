// The C++ engine as Embind exports it. The other side is src/wasm.

import type { Settings } from '../train/options.js';
import type { Label } from '../types.js';

/** A place in WebAssembly memory. */
export type Address = number;

/** A C++ object, which must be deleted. */
export interface Handle {
  delete(): void;
}

/** List i is `items` from `starts[i]` to `starts[i + 1]`. */
export interface Lists {
  starts: number[];
  items: number[];
}

/** The sizes of `Row` and `NamedValue`, each followed by the offsets of its fields, in bytes. */
export type RowLayout = Record<
  | 'rowSize'
  | 'text'
  | 'textSize'
  | 'values'
  | 'valueCount'
  | 'labels'
  | 'labelCount'
  | 'valueSize'
  | 'index'
  | 'value',
  number
>;

export interface Description {
  /** Each as JSON. */
  labels: string[];
  multiLabel: boolean;
  threshold: number;
  /** How many numbers `_predict` writes. */
  resultWidth: number;
  featureNames: string[];
  isVector: boolean;
  /** JSON, or empty. */
  metadata: string;
}

export interface RawTerms {
  names: string[];
  outputs: Lists;
  /** In step with `outputs.items`. */
  weights: number[];
}

export interface RawWeights {
  bias: number[];
  /** The centre, low, high, knee and `marksPresence` of each named feature. */
  transforms: number[];
  lexiconNames: string[];
  /** A row for each named feature, each lexicon and each sum of class counts. */
  values: number[];
  wordNgrams: RawTerms;
  charNgrams: RawTerms;
  wordVectors: RawTerms;
}

export interface ModelHandle extends Handle {
  describe(): Description;
  address(): Address;
  /** `_predict` for `count` texts with NUL between. False if a text holds NUL itself. */
  predictJoined(row: Address, count: number, threshold: number, results: Address): boolean;
  /** Writes the number and the probability of the `count` likeliest labels, in order. */
  rank(row: Address, count: number, results: Address): void;
  /**
   * The label, the bias and the logit; each value's weight; each word's start, end and weight.
   * A `label` of -1 stands for the best. It is a view, valid until the next call.
   */
  explain(row: Address, label: number): Float64Array;
  topFeatures(label: number, count: number): { texts: string[]; weights: number[] };
  weights(): RawWeights;
  /** `bytes` is the size of the present file. */
  fileWithin(bytes: number, maxBytes: number): Uint8Array<ArrayBuffer>;
}

/** What gives a draft its terms of word vectors. See src/train/vectors/folding.hpp. */
export interface Folding {
  weights: Float64Array;
  levels: Uint8Array;
  step: number;
}

export interface TrainingHandle extends Handle {
  address(): Address;
  /** `labels` are as JSON, by their numbers. */
  checkAllRows(labels: string[], multiLabel: boolean, fallback: number | undefined): void;
  /** Of this many label numbers, those that the model is to have, given the rows so far. */
  keptLabels(count: number, fallback: number | undefined): number[];
  endRows(
    naming: Omit<Description, 'threshold' | 'resultWidth'> & {
      placeOfLabel: number[];
      fallback: number | undefined;
    },
  ): void;
  /** Writes the phase, the share done and the loss. False once the file is ready. */
  step(results: Address): boolean;
  file(): Uint8Array<ArrayBuffer>;
  /** If there is one, the file is a draft. */
  folding(): Folding | undefined;
}

export interface RawReport {
  accuracy: number;
  accuracyInterval: [number, number];
  baselineAccuracy: number;
  copies: number;
  conflictingCopies: number;
  macroF1: number;
  microF1: number;
  precisionAtOne: number;
  logLoss: number;
  calibrationError: number;
  confusion: number[];
  /** Precision, recall, F1 and support for each. */
  perLabel: number[];
  /** Threshold, share answered and accuracy for each. */
  thresholds: number[];
  /** Row, probability of the given answer and of the best label for each. */
  mistakes: number[];
  given: Lists;
  predicted: Lists;
}

export interface EvaluationHandle extends Handle {
  add(row: Address, group: number): void;
  /** After the last row, takes a step in finding the copies. False when done. */
  close(): boolean;
  /** For each row, the first of its group or of its copies. */
  groups(): number[];
  judge(model: ModelHandle, row: Address, rowNumber: number): void;
  report(): RawReport;
}

export interface FreqsHandle extends Handle {
  add(row: Address, label: number): void;
  /** Returns the number of (stem, class) pairs. */
  finish(swapsLabels: boolean): number;
  /** Writes the negative and the positive count. */
  count(row: Address, isStem: boolean, results: Address): void;
  inBothClasses(): string[];
}

/** What both engines have: all that a loaded model needs. */
export interface ModelEngine {
  /** Replaced whenever memory grows. */
  HEAPU8: Uint8Array;
  /** Where a call that fails leaves its reason. */
  failures: { code: string; message: string; smallestBytes?: number; options?: string[] }[];
  /** How the engine turns its packed strings into an array. */
  readStrings: (packed: Address) => string[];
  /** How the engine names a value of the present row, in a message. */
  nameOfValue: (position: number) => string;

  rowLayout(): RowLayout;
  checkTextLength(length: number): void;
  checkFileSize(size: number): void;
  checkThreshold(threshold: number): void;
  /** The row needs no text. */
  checkExample(row: Address, weight: number, textLength: number): void;

  allocate(size: number): Address;
  release(address: Address): void;

  /** Writes what js/src/model/results.ts reads. */
  _predict: (model: Address, row: Address, threshold: number, results: Address) => void;
  loadModel(file: Address, size: number): ModelHandle;
  /** The start and the end of each segment of the row's text. */
  segmentBounds(row: Address): Float64Array;
  startEvaluation(): EvaluationHandle;
}

/** The full engine. */
export interface Engine extends ModelEngine {
  writeWeights(
    labels: string[],
    names: string[],
    bias: number[],
    weights: number[],
    transforms: number[],
  ): Uint8Array<ArrayBuffer>;
  /** Each step gives the table's image, or undefined while there is more to do. */
  startDecoding(table: Uint8Array): Handle & { step(): Uint8Array | undefined };
  /** The images of one or more tables, ready to look words up in. */
  joinTables(images: Uint8Array[]): Handle;
  /** As `checkExample`, for one of the user's training rows. */
  _checkTrainingRow: (training: Address, row: Address, weight: number, textLength: number) => void;
  _addTrainingRow: (training: Address, row: Address, weight: number, group: number) => void;
  startTraining(
    settings: Settings,
    vectors: Handle | null,
    base: ModelHandle | null,
  ): TrainingHandle;
  /** `loadModel` in steps, which give null until the last. The file must stay until then. */
  startUnpacking(
    file: Address,
    size: number,
    tables: Handle | null,
    folding: Folding | undefined,
  ): Handle & { step(): ModelHandle | null };
  finishDraft(draft: Uint8Array, tables: Handle | null, folding: Folding): Uint8Array<ArrayBuffer>;
  assignFolds(evaluation: EvaluationHandle, folds: number, seed: number): number[];

  makeTweetProcessor(): Handle & { process(row: Address): Address };
  startFreqs(): FreqsHandle;
  sigmoid(z: ArrayLike<number>): number[];
  sigmoidGradient(z: ArrayLike<number>): number[];
  softmax(z: ArrayLike<number>): number[];
  /** Each pair's loss, and then their sum. */
  crossEntropies(y: ArrayLike<number>, p: ArrayLike<number>, epsilon: number): number[];
  gradientDescent(
    x: ArrayLike<number>,
    y: ArrayLike<number>,
    theta: ArrayLike<number>,
    learningRate: number,
    iterations: number,
  ): { theta: number[]; history: number[] };
}

/** An item that the engine has promised to be there. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  return items[index] as Item;
}

/**
 * `at` for what runs on every text. V8 keeps one record of types for each function, and is fast
 * only while that is short.
 */
export const numberAt = (numbers: Float64Array, index: number) => numbers[index] as number;
export const labelAt = (labels: readonly Label[], index: number) => labels[index | 0] as Label;

export function listAt({ starts, items }: Lists, index: number): number[] {
  return items.slice(starts[index], starts[index + 1]);
}

/** Cuts a flat table into rows. */
export function rowsOf<Item>(items: readonly Item[], width: number): Item[][] {
  return Array.from({ length: items.length / width }, (_, i) =>
    items.slice(i * width, (i + 1) * width),
  );
}
