import { inRow } from '../common/checks.js';
import { at } from '../engine/engine.js';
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
    const kept = this.#training.keptLabels();
    const labelsOf = (numbers: number[]) => numbers.map((n) => at(this.schema.labels.items, n));
    const added = labelsOf(kept.filter((n) => n >= this.#baseLabels)).sort(compareLabels);
    return [...labelsOf(kept.filter((n) => n < this.#baseLabels)), ...added];
  }
}
