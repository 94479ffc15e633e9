import {
  aNumber,
  check,
  checkLabel,
  checkText,
  isArrayLike,
  isLabel,
  isRecord,
  refuse,
  show,
} from '../common/checks.js';
import { at, type Description } from '../engine/engine.js';
import { TextlogitError, type ErrorCode } from '../common/errors.js';
import type { Values } from '../engine/instance.js';
import type { Label } from '../types.js';
import { parseStored } from './metadata.js';

/** An input that has been checked, with its features numbered. */
export interface CheckedInput {
  text: string;
  values: Values | undefined;
}

export interface CheckedRow extends CheckedInput {
  labels: number[];
  weight: number;
}

const UNKNOWN_FEATURE = 2 ** 32 - 1;

/** Numbers things in the order of their arrival. */
export class Numbering<Item> {
  readonly items: Item[] = [];
  readonly #numbers = new Map<Item, number>();

  constructor(items: readonly Item[] = []) {
    for (const item of items) this.add(item);
  }

  find(item: Item): number | undefined {
    return this.#numbers.get(item);
  }

  add(item: Item): number {
    let number = this.#numbers.get(item);
    if (number === undefined) this.#numbers.set(item, (number = this.items.push(item) - 1));
    return number;
  }
}

/** A feature's name as UTF-8 can hold it: `slice` may have left half of an emoji in it. */
export function storedName(name: string): string {
  return name.replace(/\p{Surrogate}/gu, '\ufffd');
}

/** Booleans, then numbers, then strings, each rising. */
export function compareLabels(a: Label, b: Label): number {
  const [x, y] = typeof a === typeof b ? [a, b] : [typeof a, typeof b];
  return x < y ? -1 : Number(x > y);
}

/** The labels of a model file, which holds each as JSON. */
function parseLabels(encoded: readonly string[]): Label[] {
  return parseStored(
    'labels',
    () => encoded.map((label): unknown => JSON.parse(label)),
    (labels): labels is Label[] =>
      Array.isArray(labels) && labels.every(isLabel) && new Set(labels).size === labels.length,
  );
}

/** The labels and features that rows use, and the checks that keep rows alike. */
export class Schema {
  readonly labels: Numbering<Label>;
  readonly featureNames: Numbering<string>;
  /** Undefined until the first row. */
  multiLabel: boolean | undefined;
  isVector: boolean | undefined;
  /** A model's schema passes over features that it does not know. */
  readonly #learnsFeatures: boolean;

  constructor(learnsFeatures: boolean, model?: Description) {
    this.#learnsFeatures = learnsFeatures;
    this.labels = new Numbering(model && parseLabels(model.labels));
    this.featureNames = new Numbering(model?.featureNames);
    this.multiLabel = model?.multiLabel;
    if (!learnsFeatures || this.featureNames.items.length > 0) this.isVector = model?.isVector;
  }

  readInput(input: unknown, code: ErrorCode = 'BAD_INPUT'): CheckedInput {
    const fields = typeof input === 'string' ? { text: input } : input;
    if (!isRecord(fields)) refuse(code, 'the input', 'a string or { text, features }', input);
    const { text, features } = fields;
    if (text === undefined && features === undefined) {
      const keys = show(Object.keys(fields));
      throw new TextlogitError(code, `Expected a text or features, but got only the keys ${keys}.`);
    }
    return {
      text: text === undefined ? '' : checkText(code, 'text', text),
      values: this.#readFeatures(features, code),
    };
  }

  readRow(row: unknown): CheckedRow {
    if (!isRecord(row)) refuse('BAD_EXAMPLE', 'a row', 'an object such as { text, label }', row);
    const { text, values } = this.readInput(row, 'BAD_EXAMPLE');
    const { weight = 1 } = row;
    check('BAD_EXAMPLE', 'weight', aNumber, weight);
    return { text, values, labels: this.#readLabels(row), weight: weight as number };
  }

  /** For each label number that rows were given, the label's place in a model's `labels`. */
  placesIn(labels: readonly Label[]): number[] {
    const places = new Numbering(labels);
    return this.labels.items.map((label) => places.add(label));
  }

  #readLabels({ label, labels }: Record<string, unknown>): number[] {
    if (label !== undefined && labels !== undefined) {
      throw new TextlogitError('BAD_EXAMPLE', 'It has both label and labels. Give only one.');
    }
    this.multiLabel ??= labels !== undefined;
    if ((this.multiLabel ? label : labels) !== undefined) {
      const [expected, got] = this.multiLabel ? ['labels', 'label'] : ['label', 'labels'];
      const message = `Expected ${expected} but got ${got}: the two cannot be mixed, in rows or between rows and a model.`;
      throw new TextlogitError('BAD_EXAMPLE', message);
    }
    if (!this.multiLabel) return [this.#numberOf(label)];
    if (!Array.isArray(labels)) refuse('BAD_EXAMPLE', 'labels', 'an array', labels);
    return Array.from(new Set(labels), (one) => this.#numberOf(one));
  }

  #numberOf(label: unknown): number {
    return this.labels.add(checkLabel(label));
  }

  #readFeatures(features: unknown, code: ErrorCode): Values | undefined {
    const names = this.featureNames;
    const isVector = isArrayLike(features);
    if (this.isVector === undefined) {
      this.isVector = isVector;
      for (let i = 0; isVector && i < features.length; i++) names.add(String(i));
    }
    if (this.isVector) {
      if (!isVector || features.length !== names.items.length) {
        const got = isVector ? `a vector of ${String(features.length)}` : show(features);
        const message = `Expected features to be a vector of length ${String(names.items.length)}, as in every training row, but got ${got}.`;
        throw new TextlogitError(code, message);
      }
      return { numbers: checkValues(code, features, names.items) };
    }
    if (features === undefined) return undefined;
    if (!isRecord(features)) {
      const expected = 'an object of numbers (a vector must be in every training row, or in none)';
      refuse(code, 'features', expected, features);
    }
    const keys = Object.keys(features);
    const numbers = checkValues(code, Object.values(features), keys);
    return {
      indices: keys.map((key) => names.find(key) ?? this.#numberOfNew(key)),
      numbers,
      names: keys,
    };
  }

  #numberOfNew(key: string): number {
    const names = this.featureNames;
    const name = storedName(key);
    return this.#learnsFeatures ? names.add(name) : (names.find(name) ?? UNKNOWN_FEATURE);
  }
}

function checkValues(
  code: ErrorCode,
  values: ArrayLike<unknown>,
  names: readonly string[],
): ArrayLike<number> {
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value === 'number') continue;
    check(code, `the feature ${show(at(names, i))}`, aNumber, value);
  }
  return values as ArrayLike<number>;
}
