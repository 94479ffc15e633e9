import {
  check,
  checkOptions,
  isArrayLike,
  isLabel,
  isRecord,
  LIMITS,
  numberFrom,
  refuse,
  show,
} from '../common/checks.js';
import { at, listAt, rowsOf, type RawTerms, type RawWeights } from '../engine/engine.js';
import type { Instance } from '../engine/instance.js';
import { storedName } from './schema.js';
import type { GivenWeights, Label, WeightRow, Weights } from '../types.js';

const weight = numberFrom(-1e100, 1e100);
const anything = { expected: '', holds: () => true };

function termsFrom(raw: RawTerms, width: number): Record<string, WeightRow> {
  return Object.fromEntries(
    raw.names.map((name, i) => {
      const row = new Array<number>(width).fill(0);
      const start = at(raw.outputs.starts, i);
      listAt(raw.outputs, i).forEach((output, k) => (row[output] = at(raw.weights, start + k)));
      return [name.normalize(), row];
    }),
  );
}

export function weightsFrom(raw: RawWeights, labels: Label[], featureNames: string[]): Weights {
  const width = raw.bias.length;
  const values = rowsOf(raw.values, width);
  const take = (names: string[]) => {
    const rows = values.splice(0, names.length);
    return Object.fromEntries(names.map((name, i) => [name, at(rows, i)]));
  };
  return {
    labels,
    bias: raw.bias,
    features: take(featureNames),
    lexicons: take(raw.lexiconNames),
    classCounts: values,
    wordNgrams: termsFrom(raw.wordNgrams, width),
    charNgrams: termsFrom(raw.charNgrams, width),
  };
}

/** Checks given weights, and writes them as a model file. */
export function fileFromWeights(instance: Instance, given: GivenWeights): Uint8Array<ArrayBuffer> {
  const fields: unknown = given;
  if (!isRecord(fields)) refuse('BAD_ARGUMENT', 'the weights', '{ labels, bias, features }', given);
  // What `weights()` returns is taken too, as long as it holds nothing about text.
  const empty = {
    expected: 'empty, since only named features can be given',
    holds: (value: unknown) => typeof value === 'object' && Object.keys(value ?? {}).length === 0,
  };
  const textParts = { lexicons: empty, classCounts: empty, wordNgrams: empty, charNgrams: empty };
  const rules = { labels: anything, bias: anything, features: anything, ...textParts };
  checkOptions('the weights', rules, fields);

  const { labels, bias, features } = fields;
  const count = Array.isArray(labels) && labels.every(isLabel) ? new Set(labels).size : 0;
  if (!Array.isArray(labels) || count !== labels.length || count < 2 || count > LIMITS.labels) {
    refuse('BAD_ARGUMENT', 'labels', `2 to ${String(LIMITS.labels)} distinct labels`, labels);
  }
  if (!isRecord(features)) refuse('BAD_ARGUMENT', 'features', 'an object of weights', features);

  const width = count === 2 ? 1 : count;
  const readRow = (name: string, value: unknown) => {
    const row = isArrayLike(value) ? Array.from(value) : [value];
    if (row.length !== width) {
      const expected = width === 1 ? 'one number, for two labels' : 'one number for each label';
      refuse('BAD_ARGUMENT', name, expected, value);
    }
    for (const number of row) check('BAD_ARGUMENT', name, weight, number);
    return row as number[];
  };
  return instance.checked(
    instance.engine.writeWeights(
      labels.map((label) => JSON.stringify(label)),
      Object.keys(features).map(storedName),
      readRow('bias', bias),
      Object.entries(features).flatMap(([name, row]) =>
        readRow(`the weight of ${show(name)}`, row),
      ),
    ),
  );
}
