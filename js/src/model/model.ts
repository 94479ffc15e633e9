import {
  aNumber,
  check,
  checkOptions,
  inRow,
  isIterable,
  refuse,
  show,
  wholeFrom,
} from '../common/checks.js';
import {
  at,
  labelAt,
  numberAt,
  type Address,
  type Description,
  type ModelHandle,
} from '../engine/engine.js';
import { TextlogitError } from '../common/errors.js';
import { Evaluation } from './evaluation.js';
import { finalizer, type Instance } from '../engine/instance.js';
import {
  readExplanation,
  readMargin,
  readMultiLabelMargin,
  readerFor,
  type Result,
  type ResultReader,
} from './results.js';
import { namesOf } from './features.js';
import { decodeMetadata } from './metadata.js';
import { Schema, type CheckedRow } from './schema.js';
import { chooseSuggestions, type Pool } from './suggestions.js';
import type {
  AnyModel,
  Explanation,
  Input,
  Label,
  Metadata,
  MultiLabelReport,
  PredictOptions,
  RankedLabel,
  Report,
  Segment,
  TopFeature,
  Weights,
} from '../types.js';
import { weightsFrom } from './weights.js';

/** A batch crosses into the engine in pieces that stay in the processor's cache. */
const BATCH_NUMBERS = 4096;
const BATCH_CHARACTERS = 16_384;
/** Copying a longer text would cost more than the call that it saves. */
const LONGEST_JOINED = 400;

const PREDICT_RULES = { threshold: aNumber };
const count = wholeFrom(0);
const disposeSymbol = (Symbol as { dispose?: symbol }).dispose ?? Symbol.for('Symbol.dispose');

/** A model's file; or, for one that was loaded from a draft, what makes the whole file. */
type Source = Uint8Array<ArrayBuffer> | (() => Uint8Array<ArrayBuffer>);

/** What stands behind both `Model` and `MultiLabelModel`. */
class LoadedModel {
  readonly labels: readonly Label[];
  readonly multiLabel: boolean;
  readonly hasFeatures: boolean;
  readonly metadata: Metadata | undefined;
  readonly #instance: Instance;
  readonly #description: Description;
  readonly #schema: Schema;
  readonly #readResult: ResultReader;
  readonly #address: Address;
  #handle: ModelHandle | undefined;
  #file: Source;
  readonly #isDraft: boolean;

  constructor(instance: Instance, file: Source, handle: ModelHandle) {
    try {
      this.#description = instance.checked(handle.describe());
      this.#schema = new Schema(false, this.#description);
      this.metadata = decodeMetadata(this.#description.metadata);
    } catch (error) {
      handle.delete();
      throw error;
    }
    this.labels = Object.freeze([...this.#schema.labels.items]);
    this.multiLabel = this.#description.multiLabel;
    this.hasFeatures = this.#description.featureNames.length > 0;
    this.#instance = instance;
    this.#handle = handle;
    this.#address = handle.address();
    this.#file = file;
    this.#isDraft = typeof file === 'function';
    this.#readResult = readerFor(this.labels, this.multiLabel);
    finalizer?.register(this, handle, handle);
  }

  /** Vue wraps untagged objects in a Proxy, through which private fields cannot be reached. */
  get [Symbol.toStringTag](): string {
    return 'Model';
  }

  predict(input: Input, options?: PredictOptions): Result {
    return this.#predict(input, this.#thresholdOf(options), this.#readResult);
  }

  predictBatch(inputs: Iterable<Input>, options?: PredictOptions): Result[] {
    const threshold = this.#thresholdOf(options);
    if (!isIterable(inputs)) refuse('BAD_ARGUMENT', 'the inputs', 'an array', inputs);
    return this.#predictAll(inputs, threshold, this.#readResult);
  }

  suggest(inputs: Iterable<Input>, wanted: number): number[] {
    if (!isIterable(inputs)) refuse('BAD_ARGUMENT', 'the inputs', 'an array', inputs);
    check('BAD_ARGUMENT', 'count', count, wanted);
    const all = Array.from(inputs);
    const read = this.multiLabel ? readMultiLabelMargin : readMargin;
    const pool: Pool = {
      margins: this.#predictAll(all, this.#thresholdOf(undefined), read),
      inputAt: (i) => this.#schema.readInput(all[i]),
      likeliestAt: (i) => this.rank(at(all, i), 2).map(({ label }) => label),
    };
    return chooseSuggestions(this.#instance, pool, wanted);
  }

  segments(text: string, options?: PredictOptions): (Segment & Result)[] {
    if (typeof text !== 'string') refuse('BAD_ARGUMENT', 'the text', 'a string', text);
    const instance = this.#instance;
    const bounds = instance.checked(instance.engine.segmentBounds(this.#write(text)));
    const segments: Segment[] = [];
    for (let i = 0; i < bounds.length; i += 2) {
      const start = numberAt(bounds, i) | 0;
      const end = numberAt(bounds, i + 1) | 0;
      segments.push({ text: text.slice(start, end), start, end });
    }
    const results = this.predictBatch(
      segments.map((segment) => segment.text),
      options,
    );
    return segments.map((segment, i) => Object.assign(segment, at(results, i)));
  }

  rank(input: Input, k = Infinity): RankedLabel[] {
    check('BAD_ARGUMENT', 'k', count, k);
    const instance = this.#instance;
    const labels = this.#schema.labels.items;
    const row = this.#write(input);
    const length = Math.min(k, labels.length);
    const results = instance.results(2 * length);
    this.#live().rank(row, length, results);
    const { numbers } = instance.checked(instance);
    const ranked = new Array<RankedLabel>(length);
    for (let place = 0, i = results >>> 3; place < length; place++, i += 2) {
      const label = labelAt(labels, numberAt(numbers, i));
      ranked[place] = { label, probability: numberAt(numbers, i + 1) };
    }
    return ranked;
  }

  explain(input: Input, label?: Label): Explanation {
    const instance = this.#instance;
    const number = label === undefined ? -1 : this.#numberOf(label);
    const { text, values } = this.#schema.readInput(input);
    const numbers = instance.checked(this.#live().explain(instance.writeRow(text, values), number));
    const names = values ? namesOf(values) : [];
    return readExplanation(this.#schema.labels.items, numbers, text, names);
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
          this.#check(checked);
          evaluation.add(checked);
          evaluation.judge(this.#live(), checked, row);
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
    const raw = this.#withAllWeights((handle) => handle.weights());
    return weightsFrom(raw, [...this.labels], this.#description.featureNames);
  }

  save(options?: { maxBytes?: number }): Uint8Array<ArrayBuffer> {
    this.#live();
    checkOptions('the options of save', { maxBytes: count }, options);
    const maxBytes = options?.maxBytes ?? Infinity;
    const file = this.#wholeFile();
    if (file.length <= maxBytes) return file.slice();
    return this.#withAllWeights((handle) => handle.fileWithin(file.length, maxBytes));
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

  #wholeFile(): Uint8Array<ArrayBuffer> {
    return typeof this.#file === 'function' ? (this.#file = this.#file()) : this.#file;
  }

  #withAllWeights<Result>(use: (handle: ModelHandle) => Result): Result {
    const own = this.#live();
    const handle = this.#isDraft ? this.#instance.loadModel(this.#wholeFile()) : own;
    const result = use(handle);
    if (handle !== own) handle.delete();
    return this.#instance.checked(result);
  }

  #check({ text, values, labels, weight }: CheckedRow): void {
    const instance = this.#instance;
    instance.engine.checkExample(instance.writeRow('', values, labels), weight, text.length);
    instance.checked(undefined);
  }

  /** True for an input that needs no further check. */
  #isPlainText(input: unknown): input is string {
    return typeof input === 'string' && !this.#schema.features.isVector;
  }

  #write(input: Input): Address {
    if (this.#isPlainText(input)) return this.#instance.writeRow(input);
    const { text, values } = this.#schema.readInput(input);
    return this.#instance.writeRow(text, values);
  }

  #predict<Read>(input: Input, threshold: number, read: ResultReader<Read>): Read {
    const instance = this.#instance;
    const labels = this.#schema.labels.items;
    const row = this.#write(input);
    const results = instance.results(this.#description.resultWidth);
    this.#live();
    instance.predict(this.#address, row, threshold, results);
    return read(labels, instance.checked(instance).numbers, results >>> 3, threshold);
  }

  #predictAll<Read>(inputs: Iterable<Input>, threshold: number, read: ResultReader<Read>): Read[] {
    this.#live();
    const results: Read[] = [];
    const mostWaiting = BATCH_NUMBERS / this.#description.resultWidth;
    let waiting: string[] = [];
    let characters = 0;
    const flush = () => {
      this.#predictJoined(waiting, threshold, read, results);
      waiting = [];
      characters = 0;
    };

    for (const input of inputs) {
      if (this.#isPlainText(input) && input.length <= LONGEST_JOINED) {
        characters += input.length;
        if (waiting.push(input) > mostWaiting || characters > BATCH_CHARACTERS) flush();
        continue;
      }
      if (waiting.length > 0) flush();
      try {
        results.push(this.#predict(input, threshold, read));
      } catch (error) {
        throw inRow(error, results.length);
      }
    }
    if (waiting.length > 0) flush();
    return results;
  }

  /** Adds the results of short texts, which are encoded and classified in one call. */
  #predictJoined<Read>(
    texts: string[],
    threshold: number,
    read: ResultReader<Read>,
    results: Read[],
  ): void {
    const instance = this.#instance;
    const labels = this.#schema.labels.items;
    const width = this.#description.resultWidth;
    const address = instance.results(texts.length * width);
    const row = instance.writeRow(texts.join('\0'));
    if (!instance.checked(this.#live().predictJoined(row, texts.length, threshold, address))) {
      for (const text of texts) results.push(this.#predict(text, threshold, read));
      return;
    }
    const { numbers } = instance;
    for (let i = 0; i < texts.length; i++) {
      results.push(read(labels, numbers, (address >>> 3) + i * width, threshold));
    }
  }

  #thresholdOf(options: PredictOptions | undefined): number {
    if (options !== undefined) checkOptions('the options of predict', PREDICT_RULES, options);
    if (options?.threshold === undefined) return this.multiLabel ? this.#description.threshold : 0;
    this.#instance.engine.checkThreshold(options.threshold);
    return this.#instance.checked(options.threshold);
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

/** Takes over a model that is loaded already. */
export function adoptModel(instance: Instance, file: Source, handle: ModelHandle): AnyModel {
  return new LoadedModel(instance, file, handle) as unknown as AnyModel;
}

/** Takes over a model file, and loads it. */
export function openModel(instance: Instance, file: Uint8Array<ArrayBuffer>): AnyModel {
  return adoptModel(instance, file, instance.loadModel(file));
}
