import {
  aNumber,
  check,
  checkLabel,
  checkText,
  isLabel,
  isRecord,
  refuse,
  show,
} from '../common/checks.js';
import type { Description } from '../engine/engine.js';
import { TextlogitError, type ErrorCode } from '../common/errors.js';
import type { Label } from '../types.js';
import type { Values } from '../engine/instance.js';
import { FeatureSchema } from './features.js';
import { parseStored } from './metadata.js';
import { Numbering } from './numbering.js';

/** An input that has been checked, with its features numbered. */
export interface CheckedInput {
  text: string;
  values: Values | undefined;
}

export interface CheckedRow extends CheckedInput {
  labels: number[];
  weight: number;
  /** Counted from 1; 0 for none. */
  group: number;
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
  readonly features: FeatureSchema;
  /** Undefined until the first row. */
  multiLabel: boolean | undefined;
  readonly #groups = new Numbering<unknown>();

  constructor(learnsFeatures: boolean, model?: Description) {
    this.labels = new Numbering(model && parseLabels(model.labels));
    this.features = new FeatureSchema(learnsFeatures, model);
    this.multiLabel = model?.multiLabel;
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
      values: this.features.read(features, code),
    };
  }

  readRow(row: unknown): CheckedRow {
    if (!isRecord(row)) refuse('BAD_EXAMPLE', 'a row', 'an object such as { text, label }', row);
    const { text, values } = this.readInput(row, 'BAD_EXAMPLE');
    const { weight = 1 } = row;
    check('BAD_EXAMPLE', 'weight', aNumber, weight);
    const group = this.#numberOfGroup(row.group);
    return { text, values, labels: this.#readLabels(row), weight: weight as number, group };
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

  #numberOfGroup(group: unknown): number {
    return group == null || group === '' || Number.isNaN(group) ? 0 : 1 + this.#groups.add(group);
  }
}
