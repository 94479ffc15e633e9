import { LIMITS, checkLimit, inRow, show } from '../common/checks.js';
import { TextlogitError } from '../common/errors.js';
import type { Settings } from './options.js';
import { compareLabels, type CheckedRow, type Schema } from '../model/schema.js';
import type { Label } from '../types.js';

/** Checks rows one at a time, and then as a whole. */
export class TrainingRows {
  readonly schema: Schema;
  count = 0;
  readonly #baseLabels: number;
  readonly #refusesNegatives: boolean;
  readonly #readsText: boolean;
  readonly #weightedLabels = new Set<number>();
  #hasWeight = false;

  constructor(schema: Schema, settings: Settings) {
    this.schema = schema;
    this.#baseLabels = schema.labels.items.length;
    this.#refusesNegatives = settings.naiveBayesAlpha !== undefined;
    const { wordNgrams, charNgrams, classCounts, lexicons } = settings;
    this.#readsText =
      wordNgrams !== false || charNgrams !== false || classCounts || lexicons.length > 0;
  }

  read(example: unknown): CheckedRow {
    try {
      const row = this.schema.readRow(example);
      if (this.#refusesNegatives) this.#refuseNegatives(row);
      if (row.weight > 0) for (const label of row.labels) this.#weightedLabels.add(label);
      this.#hasWeight ||= row.weight > 0;
      const cells = (this.count + 1) * this.schema.labels.items.length;
      checkLimit('rows', this.count + 1, LIMITS.rows, 'Train on a sample.');
      checkLimit('rows × labels', cells, LIMITS.cells, 'Train on a sample, or merge labels.');
      this.count++;
      return row;
    } catch (error) {
      throw inRow(error, this.count);
    }
  }

  /** Checks that there is something to learn, and returns the labels in the model's order. */
  end(): Label[] {
    const { labels, multiLabel } = this.schema;
    if (!this.#hasWeight) {
      const got = this.count === 0 ? 'no rows' : 'only rows of weight 0';
      const message = `Expected examples such as { text, label }, but got ${got}.`;
      throw new TextlogitError('NO_EXAMPLES', message);
    }
    if (this.#baseLabels === 0 && this.#weightedLabels.size < (multiLabel ? 1 : 2)) {
      const [only] = this.#weightedLabels;
      const message =
        only === undefined
          ? 'Expected at least one label, but the labels of every row are empty.'
          : `Expected at least two labels, but got only one: ${show(labels.items[only])}. Add rows with another label.`;
      throw new TextlogitError('ONE_LABEL', message);
    }
    if (!this.#readsText && this.schema.featureNames.items.length === 0) {
      const message =
        'There is nothing to learn from: wordNgrams and charNgrams are off, and no row has features. Turn one of them on.';
      throw new TextlogitError('BAD_OPTION', message, { options: ['wordNgrams', 'charNgrams'] });
    }
    const added = labels.items.slice(this.#baseLabels).sort(compareLabels);
    return [...labels.items.slice(0, this.#baseLabels), ...added];
  }

  #refuseNegatives({ values }: CheckedRow): void {
    const i = values ? Array.from(values.numbers).findIndex((value) => value < 0) : -1;
    if (!values || i < 0) return;
    const name = show(this.schema.featureNames.items[values.indices?.[i] ?? i]);
    const message = `naiveBayes cannot take negative values, but the feature ${name} is ${show(values.numbers[i])}.`;
    throw new TextlogitError('BAD_EXAMPLE', message);
  }
}
