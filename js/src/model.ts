import {
  LIMITS,
  check,
  checkOptions,
  inRow,
  isIterable,
  probability,
  refuse,
  show,
  wholeFrom,
} from './checks.js';
import { at, rowsOf, type Address, type Description, type ModelHandle } from './engine.js';
import { TextlogitError } from './errors.js';
import { Evaluation } from './evaluation.js';
import { finalizer, type Instance } from './instance.js';
import { Schema } from './schema.js';
import type {
  AnyModel,
  Explanation,
  Input,
  Label,
  MultiLabelPrediction,
  MultiLabelReport,
  PredictOptions,
  Prediction,
  RankedLabel,
  Report,
  TopFeature,
  Weights,
} from './types.js';
import { weightsFrom } from './weights.js';

type Result = Prediction<Label | null> | MultiLabelPrediction;

/** Makes a result from `numbers[start]` on: the best label, the coverage, the probabilities. */
export type ResultReader = (
  labels: readonly Label[],
  numbers: Float64Array,
  start: number,
  threshold: number,
) => Result;

/** A batch crosses into the engine in pieces that stay in the processor's cache. */
const BATCH_NUMBERS = 4096;
const BATCH_CHARACTERS = 16_384;
/** Copying a longer text would cost more than the call that it saves. */
const LONGEST_JOINED = 400;

const PREDICT_RULES = { threshold: probability };
const count = wholeFrom(0);
const disposeSymbol = (Symbol as { dispose?: symbol }).dispose ?? Symbol.for('Symbol.dispose');

export const readPrediction = ((labels, numbers, start, threshold) => {
  const best = at(numbers, start);
  const probability = at(numbers, start + 2 + best);
  const label = probability < threshold ? null : at(labels, best);
  return { label, probability, coverage: at(numbers, start + 1) };
}) satisfies ResultReader;

/** The labels that reach the threshold, likeliest first. */
function ranking(labels: readonly Label[], numbers: Float64Array, start: number, threshold = 0) {
  const ranked: RankedLabel[] = [];
  for (let i = 0; i < labels.length; i++) {
    const probability = at(numbers, start + 2 + i);
    if (probability >= threshold) ranked.push({ label: at(labels, i), probability });
  }
  return ranked.sort((a, b) => b.probability - a.probability);
}

const readMultiLabel: ResultReader = (labels, numbers, start, threshold) => {
  const ranked = ranking(labels, numbers, start, threshold);
  return {
    labels: ranked.map(({ label }) => label),
    probabilities: ranked.map(({ probability }) => probability),
    coverage: at(numbers, start + 1),
  };
};

/** What stands behind both `Model` and `MultiLabelModel`. */
class LoadedModel {
  readonly labels: readonly Label[];
  readonly multiLabel: boolean;
  readonly #instance: Instance;
  readonly #description: Description;
  readonly #schema: Schema;
  readonly #readResult: ResultReader;
  readonly #address: Address;
  #handle: ModelHandle | undefined;
  #file: Uint8Array<ArrayBuffer>;

  constructor(instance: Instance, file: Uint8Array<ArrayBuffer>, readResult?: ResultReader) {
    const handle = instance.loadModel(file);
    try {
      this.#description = instance.checked(handle.describe());
      this.#schema = new Schema(false, this.#description);
    } catch (error) {
      handle.delete();
      throw error;
    }
    this.labels = Object.freeze([...this.#schema.labels.items]);
    this.multiLabel = this.#description.multiLabel;
    this.#instance = instance;
    this.#handle = handle;
    this.#address = handle.address();
    this.#file = file;
    this.#readResult = readResult ?? (this.multiLabel ? readMultiLabel : readPrediction);
    finalizer?.register(this, handle, handle);
  }

  /** Vue wraps untagged objects in a Proxy, through which private fields cannot be reached. */
  get [Symbol.toStringTag](): string {
    return 'Model';
  }

  predict(input: Input, options?: PredictOptions): Result {
    const threshold = this.#thresholdOf(options);
    const start = this.#predict(input);
    return this.#readResult(this.#schema.labels.items, this.#instance.numbers, start, threshold);
  }

  predictBatch(inputs: Iterable<Input>, options?: PredictOptions): Result[] {
    const threshold = this.#thresholdOf(options);
    if (!isIterable(inputs)) refuse('BAD_ARGUMENT', 'the inputs', 'an array', inputs);
    const instance = this.#instance;
    const labels = this.#schema.labels.items;
    const width = 2 + labels.length;
    const results: Result[] = [];
    const read = (start: number) =>
      results.push(this.#readResult(labels, instance.numbers, start, threshold));

    // Short texts wait here, to be encoded and classified in one call.
    let waiting: string[] = [];
    let characters = 0;
    const flush = () => {
      if (waiting.length === 0) return;
      const address = instance.results(waiting.length * width);
      const row = instance.writeRow(waiting.join('\0'));
      if (instance.checked(this.#live().predictJoined(row, waiting.length, address))) {
        for (let i = 0; i < waiting.length; i++) read(address / 8 + i * width);
      } else {
        for (const text of waiting) read(this.#predict(text));
      }
      waiting = [];
      characters = 0;
    };

    this.#live();
    for (const input of inputs) {
      if (this.#isPlainText(input) && input.length <= LONGEST_JOINED) {
        characters += input.length;
        if (waiting.push(input) * width > BATCH_NUMBERS || characters > BATCH_CHARACTERS) flush();
        continue;
      }
      flush();
      try {
        read(this.#predict(input));
      } catch (error) {
        throw inRow(error, results.length);
      }
    }
    flush();
    return results;
  }

  rank(input: Input, k = Infinity): RankedLabel[] {
    check('BAD_ARGUMENT', 'k', count, k);
    const start = this.#predict(input);
    return ranking(this.#schema.labels.items, this.#instance.numbers, start).slice(0, k);
  }

  explain(input: Input, label?: Label): Explanation {
    const instance = this.#instance;
    let number: number;
    if (label === undefined) {
      const start = this.#predict(input);
      number = at(instance.numbers, start);
    } else {
      number = this.#numberOf(label);
    }
    const { text, values } = this.#schema.readInput(input);
    const raw = instance.checked(this.#live().explain(instance.writeRow(text, values), number));
    const words = (rowsOf(raw.words, 3) as [number, number, number][]).map(
      ([start, end, weight]) => ({ text: text.slice(start, end), start, end, weight }),
    );
    const names = values ? Object.keys((input as { features: object }).features) : [];
    const features = raw.values.map((weight, i) => ({
      text: at(names, i),
      start: 0,
      end: 0,
      weight,
    }));
    const { bias, logit } = raw;
    return { label: at(this.labels, number), bias, logit, parts: words.concat(features) };
  }

  evaluate(examples: Iterable<unknown>): Report | MultiLabelReport {
    this.#live();
    if (!isIterable(examples)) refuse('BAD_ARGUMENT', 'the examples', 'an array of rows', examples);
    // Labels that the model lacks join this schema, and not the model's own.
    const schema = new Schema(false, this.#description);
    const evaluation = new Evaluation(this.#instance);
    try {
      let row = 0;
      for (const example of examples) {
        try {
          const checked = schema.readRow(example);
          evaluation.add(this.#live(), checked, row);
        } catch (error) {
          throw inRow(error, row);
        }
        row++;
      }
      return evaluation.report(schema.labels.items, this.labels.length, this.multiLabel);
    } finally {
      evaluation.delete();
    }
  }

  topFeatures(label: Label, n = 10): TopFeature[] {
    check('BAD_ARGUMENT', 'n', count, n);
    const raw = this.#live().topFeatures(this.#numberOf(label), Math.min(n, 2 ** 31));
    const { texts, weights } = this.#instance.checked(raw);
    return texts.map((text, i) => ({ text: text.normalize(), weight: at(weights, i) }));
  }

  weights(): Weights {
    const raw = this.#instance.checked(this.#live().weights());
    return weightsFrom(raw, [...this.labels], this.#description.featureNames);
  }

  save(options?: { maxBytes?: number }): Uint8Array<ArrayBuffer> {
    const handle = this.#live();
    checkOptions('the options of save', { maxBytes: count }, options);
    const maxBytes = options?.maxBytes ?? Infinity;
    if (this.#file.length <= maxBytes) return this.#file.slice();
    const file = this.#instance.checked(handle.fileWithin(maxBytes));
    if (file.length <= maxBytes) return file;
    const smallestBytes = Math.min(file.length, this.#file.length);
    const message = `The model cannot fit in ${String(maxBytes)} bytes: the smallest possible size is ${String(smallestBytes)} bytes. Raise maxBytes.`;
    throw new TextlogitError('SIZE_TOO_SMALL', message, { smallestBytes });
  }

  dispose(): void {
    if (!this.#handle) return;
    finalizer?.unregister(this.#handle);
    this.#handle.delete();
    this.#handle = undefined;
    this.#file = new Uint8Array();
  }

  [disposeSymbol](): void {
    this.dispose();
  }

  #live(): ModelHandle {
    if (this.#handle) return this.#handle;
    throw new TextlogitError(
      'DISPOSED',
      'The model has been disposed of. Load it again to use it.',
    );
  }

  /** True for an input that needs no further check. */
  #isPlainText(input: unknown): input is string {
    return typeof input === 'string' && input.length <= LIMITS.textLength && !this.#schema.isVector;
  }

  /** Returns where the result starts in the instance's `numbers`. */
  #predict(input: Input): number {
    const instance = this.#instance;
    let row: Address;
    if (this.#isPlainText(input)) {
      row = instance.writeRow(input);
    } else {
      const { text, values } = this.#schema.readInput(input);
      row = instance.writeRow(text, values);
    }
    const results = instance.results(2 + this.labels.length);
    this.#live();
    instance.predict(this.#address, row, results);
    return instance.checked(results >>> 3);
  }

  #thresholdOf(options: PredictOptions | undefined): number {
    if (options !== undefined) checkOptions('the options of predict', PREDICT_RULES, options);
    return options?.threshold ?? (this.multiLabel ? this.#description.threshold : 0);
  }

  #numberOf(label: Label): number {
    const known = () => this.labels.slice(0, 10).map(show).join(', ');
    const more = this.labels.length > 10 ? ', …' : '';
    return (
      this.#schema.labels.find(label) ??
      refuse('BAD_ARGUMENT', 'the label', `one of the model's (${known()}${more})`, label)
    );
  }
}

/** Loads a model file, and takes it over. */
export function openModel(
  instance: Instance,
  file: Uint8Array<ArrayBuffer>,
  readResult?: ResultReader,
): AnyModel {
  return new LoadedModel(instance, file, readResult) as unknown as AnyModel;
}
