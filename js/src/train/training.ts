import {
  at,
  type Address,
  type Engine,
  type ModelHandle,
  type TrainingHandle,
} from '../engine/engine.js';
import { fullEngine } from '../engine/full.js';
import type { Instance } from '../engine/instance.js';
import { STEP_WORK, type Job } from './job.js';
import type { Settings } from './options.js';
import type { Trained } from './unpack.js';
import { imageOf, vectorsIn } from './vectors.js';
import { Numbering } from '../model/numbering.js';
import { Schema, type CheckedRow } from '../model/schema.js';
import type { Label } from '../types.js';

const PHASES = ['reading', 'tuning', 'fitting', 'packing'] as const;
/** The share of training that reading the rows takes, roughly. */
export const READING_SHARE = 0.15;

/**
 * One run of the engine's trainer, in an instance of its own. WebAssembly memory never shrinks,
 * so dropping the instance is what gives the memory back; and a failure cannot harm loaded models.
 */
export class Training {
  readonly #instance: Instance<Engine>;
  readonly #handle: TrainingHandle;
  readonly #address: Address;
  readonly #base: ModelHandle | null;
  readonly #images: Uint8Array[];
  readonly #fallbackLabel: Label | undefined;
  /** Starts with the labels and features of the base model. */
  readonly schema: Schema;

  static async start(settings: Settings, baseFile?: Uint8Array): Promise<Training> {
    const images = await Promise.all(settings.vectors.map(imageOf));
    return new Training(await fullEngine.newInstance(), settings, images, baseFile);
  }

  private constructor(
    instance: Instance<Engine>,
    settings: Settings,
    images: Uint8Array[],
    baseFile?: Uint8Array,
  ) {
    this.#fallbackLabel = settings.fallbackLabel;
    const base = (this.#base = baseFile ? instance.loadModel(baseFile) : null);
    this.#instance = instance;
    this.#images = images;
    this.#handle = instance.checked(
      instance.engine.startTraining(settings, vectorsIn(instance, images), base),
    );
    this.#address = this.#handle.address();
    this.schema = new Schema(true, base ? instance.checked(base.describe()) : undefined);
  }

  /** Refuses one of the user's rows, if it is out of bounds. */
  checkRow({ text, values, labels, weight }: CheckedRow): void {
    const row = this.#instance.writeRow('', values, labels);
    this.#instance.engine._checkTrainingRow(this.#address, row, weight, text.length);
    this.#instance.checked(undefined);
  }

  /** Refuses the rows that were checked, if there is nothing to learn from them. */
  checkAllRows(): void {
    const { labels, multiLabel = false } = this.schema;
    const fallback = this.#fallbackIn(labels);
    this.#handle.checkAllRows(
      labels.items.map((label) => JSON.stringify(label)),
      multiLabel,
      fallback,
    );
    this.#instance.checked(undefined);
  }

  add({ text, values, labels, weight, group }: CheckedRow): void {
    const row = this.#instance.writeRow(text, values, labels);
    this.#instance.engine._addTrainingRow(this.#address, row, weight, group);
    this.#instance.checked(undefined);
  }

  /** The numbers of the labels that the model is to have. Beside a base, the rows decide. */
  keptLabels(): number[] {
    const { labels } = this.schema;
    return this.#instance.checked(
      this.#handle.keptLabels(labels.items.length, this.#fallbackIn(labels)),
    );
  }

  /** The number of the fallback label, which gets one if no row has it. */
  #fallbackIn(labels: Numbering<Label>): number | undefined {
    return this.#fallbackLabel === undefined ? undefined : labels.add(this.#fallbackLabel);
  }

  /** Trains, once. The rows were numbered by `schema`. */
  async run(job: Job, schema: Schema, labels: Label[], metadata = ''): Promise<Trained> {
    const instance = this.#instance;
    this.#handle.endRows({
      labels: labels.map((label) => JSON.stringify(label)),
      placeOfLabel: schema.placesIn(labels),
      multiLabel: schema.multiLabel ?? false,
      featureNames: schema.features.names.items,
      isVector: schema.features.isVector ?? false,
      metadata,
      fallback: this.#fallbackIn(new Numbering(labels)),
    });
    const results = instance.results(3);
    while (instance.checked(this.#handle.step(results))) {
      const { numbers } = instance;
      const phase = at(PHASES, at(numbers, results / 8));
      const fraction = READING_SHARE + (1 - READING_SHARE) * at(numbers, results / 8 + 1);
      const loss = at(numbers, results / 8 + 2);
      const isDue = job.isDueAfter(STEP_WORK);
      if (!Number.isNaN(loss)) job.report(phase, fraction, loss);
      else if (isDue || phase !== job.phase) job.report(phase, fraction);
      if (isDue) await job.pause();
    }
    const file = instance.checked(this.#handle.file());
    const folding = instance.checked(this.#handle.folding());
    this.#handle.delete();
    this.#base?.delete();
    fullEngine.recycle(instance);
    return { file, draft: folding && { images: this.#images, folding } };
  }
}
