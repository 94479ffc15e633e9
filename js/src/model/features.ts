// Hand-built features as people write them, turned into numbered values.

import { isArrayLike, isRecord, refuse, show } from '../common/checks.js';
import { TextlogitError, type ErrorCode } from '../common/errors.js';
import { at, type Description } from '../engine/engine.js';
import type { Values } from '../engine/instance.js';
import { Numbering } from './numbering.js';

const UNKNOWN_FEATURE = 2 ** 32 - 1;

/** A feature's name as UTF-8 can hold it: `slice` may have left half of an emoji in it. */
export function storedName(name: string): string {
  return name.replace(/\p{Surrogate}/gu, '\ufffd');
}

export function namesOf({ names, indices, numbers }: Values): readonly string[] {
  return names ?? Array.from(numbers, (_, i) => String(indices ? at(indices, i) : i));
}

function refuseValue(code: ErrorCode, name: string, others: string, value: unknown): never {
  const expected = `a number, ${others}or null if it is missing`;
  return refuse(code, `the feature ${show(name)}`, expected, value);
}

/** The features that rows use, and the checks that keep rows alike in them. */
export class FeatureSchema {
  readonly names: Numbering<string>;
  /** Undefined until the first row. */
  isVector: boolean | undefined;
  /** A model's schema passes over features that it does not know. */
  readonly #learns: boolean;
  /** How many of the names, from the first, came from a model. */
  readonly #ofModel: number;

  constructor(learns: boolean, model?: Description) {
    this.#learns = learns;
    this.names = new Numbering(model?.featureNames);
    this.#ofModel = this.names.items.length;
    if (!learns || this.names.items.length > 0) this.isVector = model?.isVector;
  }

  read(features: unknown, code: ErrorCode): Values | undefined {
    if (this.isVector === undefined) {
      this.isVector = isArrayLike(features);
      const length = isArrayLike(features) ? features.length : 0;
      for (let i = 0; i < length; i++) this.names.add(String(i));
    }
    if (this.isVector) return this.#readVector(features, code);
    return features == null ? undefined : this.#readRecord(features, code);
  }

  #readVector(vector: unknown, code: ErrorCode): Values {
    const { length } = this.names.items;
    if (!isArrayLike(vector) || vector.length !== length) {
      const got = isArrayLike(vector) ? `a vector of ${String(vector.length)}` : show(vector);
      const message = `Expected features to be a vector of length ${String(length)}, as in every training row, but got ${got}.`;
      throw new TextlogitError(code, message);
    }
    let isWhole = true;
    for (let i = 0; i < length; i++) {
      if (typeof vector[i] === 'number') continue;
      if (vector[i] != null) refuseValue(code, String(i), '', vector[i]);
      isWhole = false;
    }
    if (isWhole) return { numbers: vector as ArrayLike<number> };
    const indices = Array.from(vector, (_, i) => i).filter((i) => vector[i] != null);
    return { indices, numbers: indices.map((i) => vector[i] as number) };
  }

  #readRecord(features: unknown, code: ErrorCode): Values {
    if (!isRecord(features)) {
      const expected = 'an object (a vector must be in every training row, or in none)';
      refuse(code, 'features', expected, features);
    }
    const names: string[] = [];
    const numbers: number[] = [];
    for (const key of Object.keys(features)) {
      const value = features[key];
      if (typeof value === 'number' || this.#isNumeral(key, value)) {
        names.push(key);
        numbers.push(Number(value));
      } else if (typeof value === 'string' || typeof value === 'boolean') {
        names.push(`${key}=${String(value)}`);
        numbers.push(1);
      } else if (value != null) {
        refuseValue(code, key, 'a string, a boolean, ', value);
      }
    }
    const indices = names.map((name) => this.names.find(name) ?? this.#numberOfNew(name));
    return { names, indices, numbers };
  }

  /** A form or a file gives `'8'` for what a model knows as a number, and not as that category. */
  #isNumeral(key: string, value: unknown): boolean {
    return (
      typeof value === 'string' &&
      (this.names.find(key) ?? Infinity) < this.#ofModel &&
      this.names.find(`${key}=${value}`) === undefined &&
      /^-?\d+(\.\d+)?$/.test(value)
    );
  }

  #numberOfNew(given: string): number {
    const name = storedName(given);
    return this.#learns ? this.names.add(name) : (this.names.find(name) ?? UNKNOWN_FEATURE);
  }
}
