import {
  aNumber,
  check,
  checkOptions,
  isArrayLike,
  isLabel,
  isRecord,
  oneOf,
  refuse,
  show,
} from '../common/checks.js';
import type { Engine } from '../engine/engine.js';
import { fullEngine } from '../engine/full.js';
import type { Instance } from '../engine/instance.js';
import { storedName } from '../model/features.js';
import { openModel } from '../model/model.js';
import { TRANSFORM_FIELDS } from '../model/weights.js';
import type { FeatureTransform, GivenWeights, Label, Model } from '../types.js';

const record = { expected: 'an object', holds: isRecord };
const anything = { expected: '', holds: () => true };

const transformRules = Object.fromEntries(
  TRANSFORM_FIELDS.map(([field, usual]) => [field, usual === false ? oneOf(true, false) : aNumber]),
);

function readTransform(name: string, transform: FeatureTransform = {}): number[] {
  checkOptions(`the transform of ${show(name)}`, transformRules, transform);
  return TRANSFORM_FIELDS.map(([field, usual]) => Number(transform[field] ?? usual));
}

/** Checks given weights, and writes them as a model file. */
function fileFromWeights(instance: Instance<Engine>, given: GivenWeights): Uint8Array<ArrayBuffer> {
  const fields: unknown = given;
  if (!isRecord(fields)) refuse('BAD_ARGUMENT', 'the weights', '{ labels, bias, features }', given);
  // What `weights()` returns is taken too, as long as it holds nothing about text.
  const empty = {
    expected: 'empty, since only named features can be given',
    holds: (value: unknown) => typeof value === 'object' && Object.keys(value ?? {}).length === 0,
  };
  const textParts = { lexicons: empty, classCounts: empty, wordNgrams: empty, charNgrams: empty };
  const rules = {
    labels: anything,
    bias: anything,
    features: anything,
    transforms: record,
    ...textParts,
  };
  checkOptions('the weights', rules, fields);

  const { labels, bias, features } = fields;
  const count = Array.isArray(labels) && labels.every(isLabel) ? new Set(labels).size : 0;
  if (!Array.isArray(labels) || count !== labels.length || count < 2) {
    refuse('BAD_ARGUMENT', 'labels', 'two or more distinct labels', labels);
  }
  if (!isRecord(features)) refuse('BAD_ARGUMENT', 'features', 'an object of weights', features);

  const transforms = new Map(Object.entries(given.transforms ?? {}));
  const width = count === 2 ? 1 : count;
  const readRow = (name: string, value: unknown) => {
    const row = isArrayLike(value) ? Array.from(value) : [value];
    if (row.length !== width) {
      const expected = width === 1 ? 'one number, for two labels' : 'one number for each label';
      refuse('BAD_ARGUMENT', name, expected, value);
    }
    for (const number of row) check('BAD_ARGUMENT', name, aNumber, number);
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
      Object.keys(features).flatMap((name) => readTransform(name, transforms.get(name))),
    ),
  );
}

/** Makes a model from the weights of named features. */
export async function fromWeights<L extends Label>(weights: GivenWeights<L>): Promise<Model<L>> {
  const instance = await fullEngine.sharedInstance();
  return openModel(instance, fileFromWeights(instance, weights)) as Model<L>;
}
