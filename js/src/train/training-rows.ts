import { inRow } from '../common/checks.js';
import { compareLabels, type CheckedRow, type Schema } from '../model/schema.js';
import type { Label } from '../types.js';
import type { Training } from './training.js';

/** Has rows checked one at a time, and then as a whole. */
export class TrainingRows {
  readonly schema: Schema;
  count = 0;
  readonly #training: Training;
  readonly #baseLabels: number;

  constructor(training: Training) {
    this.#training = training;
    this.schema = training.schema;
    this.#baseLabels = this.schema.labels.items.length;
  }

  read(example: unknown): CheckedRow {
    try {
      const row = this.schema.readRow(example);
      this.#training.checkRow(row);
      this.count++;
      return row;
    } catch (error) {
      throw inRow(error, this.count);
    }
  }

  /** Checks that there is something to learn, and returns the labels in the model's order. */
  end(): Label[] {
    this.#training.checkAllRows();
    const { labels } = this.schema;
    const added = labels.items.slice(this.#baseLabels).sort(compareLabels);
    return [...labels.items.slice(0, this.#baseLabels), ...added];
  }
}
