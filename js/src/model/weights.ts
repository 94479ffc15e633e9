import { at, listAt, rowsOf, type RawTerms, type RawWeights } from '../engine/engine.js';
import type { Label, WeightRow, Weights } from '../types.js';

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
