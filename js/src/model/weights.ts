import { at, listAt, rowsOf, type RawTerms, type RawWeights } from '../engine/engine.js';
import type { FeatureTransform, Label, WeightRow, Weights } from '../types.js';

/** In the engine's order, with the values that do nothing. */
export const TRANSFORM_FIELDS = [
  ['centre', 0],
  ['low', -Infinity],
  ['high', Infinity],
  ['knee', Infinity],
  ['marksPresence', false],
] as const;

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

/** Leaves out the bounds that are infinite, which JSON could not hold, and what does nothing. */
function transformsFrom(numbers: number[], names: string[]): Record<string, FeatureTransform> {
  const entries = rowsOf(numbers, TRANSFORM_FIELDS.length).map((row, i) => {
    const fields = TRANSFORM_FIELDS.flatMap(([field, usual], k) => {
      if (row[k] === Number(usual)) return [];
      return [[field, usual === false || row[k]] as const];
    });
    return [at(names, i), Object.fromEntries(fields)] as const;
  });
  return Object.fromEntries(entries.filter(([, transform]) => Object.keys(transform).length > 0));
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
    transforms: transformsFrom(raw.transforms, featureNames),
    lexicons: take(raw.lexiconNames),
    classCounts: values,
    wordNgrams: termsFrom(raw.wordNgrams, width),
    charNgrams: termsFrom(raw.charNgrams, width),
    ...(raw.wordVectors.names.length > 0 && { wordVectors: termsFrom(raw.wordVectors, width) }),
  };
}
