import { checkOptions } from '../common/checks.js';
import { fullEngine } from '../engine/full.js';
import { Job } from './job.js';
import { encodeMetadata } from '../model/metadata.js';
import { adoptModel } from '../model/model.js';
import { TRAIN_RULES, settingsFrom } from './options.js';
import { TrainingRows } from './training-rows.js';
import { READING_SHARE, Training } from './training.js';
import { unpack, wholeFile } from './unpack.js';
import type {
  AnyModel,
  Example,
  Label,
  Model,
  MultiLabelExample,
  MultiLabelModel,
  Rows,
  Sentiment,
  SentimentModel,
  TrainOptions,
} from '../types.js';

async function trainOn(examples: unknown, options: TrainOptions, job: Job) {
  const settings = settingsFrom(options);
  const metadata = encodeMetadata(options.metadata);
  const training = await Training.start(settings, options.base?.save());
  const rows = new TrainingRows(training);
  await job.read(examples, READING_SHARE, (example) => {
    training.add(rows.read(example));
  });
  return training.run(job, rows.schema, rows.end(), metadata);
}

/** Trains a classifier. It needs no options. */
export function train<L extends Label, F extends Label = never>(
  examples: Rows<Example<L>>,
  options?: TrainOptions & { base?: undefined; fallbackLabel?: F },
): Promise<Model<L | F>>;
export function train<L extends Label, F extends Label = never>(
  examples: Rows<MultiLabelExample<L>>,
  options?: TrainOptions & { base?: undefined; fallbackLabel?: F },
): Promise<MultiLabelModel<L | F>>;
export function train(
  examples: Rows<Example<Sentiment>>,
  options: TrainOptions & { base: SentimentModel; fallbackLabel?: Sentiment },
): Promise<SentimentModel>;
export function train(examples: Rows<Example>, options?: TrainOptions): Promise<Model>;
export function train(
  examples: Rows<MultiLabelExample>,
  options?: TrainOptions,
): Promise<MultiLabelModel>;
export function train(
  examples: Rows<Example | MultiLabelExample>,
  options?: TrainOptions,
): Promise<AnyModel>;
export async function train(examples: unknown, options: TrainOptions = {}): Promise<AnyModel> {
  checkOptions('the options of train', TRAIN_RULES, options);
  const job = new Job(options);
  const trained = await trainOn(examples, options, job);
  const instance = await fullEngine.sharedInstance();
  const file = trained.draft ? () => wholeFile(instance, trained) : trained.file;
  const model = adoptModel(instance, file, await unpack(instance, trained, job));
  try {
    job.report('packing', 1);
  } catch (error) {
    model.dispose();
    throw error;
  }
  return model;
}
