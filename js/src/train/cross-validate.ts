import { checkOptions, wholeFrom } from '../common/checks.js';
import { at, type Lists } from '../engine/engine.js';
import { TextlogitError } from '../common/errors.js';
import { Evaluation } from '../model/evaluation.js';
import { fullEngine } from '../engine/full.js';
import { Job, workOfRow } from './job.js';
import { TRAIN_RULES, settingsFrom } from './options.js';
import type { CheckedRow } from '../model/schema.js';
import { TrainingRows } from './training-rows.js';
import { READING_SHARE, Training } from './training.js';
import { unpack } from './unpack.js';
import type {
  CrossValidateOptions,
  Example,
  Label,
  MultiLabelExample,
  MultiLabelReport,
  Report,
  Rows,
} from '../types.js';

const RULES = { ...TRAIN_RULES, folds: wholeFrom(2), seed: wholeFrom(0, 2 ** 32 - 1) };

function labelLists(rows: readonly CheckedRow[]): Lists {
  const lists: Lists = { starts: [0], items: [] };
  for (const { labels } of rows) lists.starts.push(lists.items.push(...labels));
  return lists;
}

/** Estimates how well `train` does on new rows. Each row is judged by a model that never saw it. */
export function crossValidate<L extends Label>(
  examples: Rows<Example<L>>,
  options?: CrossValidateOptions,
): Promise<Report<L>>;
export function crossValidate<L extends Label>(
  examples: Rows<MultiLabelExample<L>>,
  options?: CrossValidateOptions,
): Promise<MultiLabelReport<L>>;
export function crossValidate(
  examples: Rows<Example | MultiLabelExample>,
  options?: CrossValidateOptions,
): Promise<Report | MultiLabelReport>;
export async function crossValidate(
  examples: unknown,
  options: CrossValidateOptions = {},
): Promise<Report | MultiLabelReport> {
  checkOptions('the options of crossValidate', RULES, options);
  const job = new Job(options);
  const settings = settingsFrom(options);
  const baseFile = options.base?.save();
  let training = await Training.start(settings, baseFile);
  const { schema } = training;

  const reader = new TrainingRows(training);
  const rows: CheckedRow[] = [];
  await job.read(examples, 0, (example) => {
    const row = reader.read(example);
    // An iterator may hand out the same vector again, refilled.
    if (row.values && !Array.isArray(examples)) row.values.numbers = Array.from(row.values.numbers);
    rows.push(row);
  });
  const labels = reader.end();

  const instance = await fullEngine.sharedInstance();
  const folds = Math.min(options.folds ?? 5, rows.length);
  const foldOf = instance.checked(
    instance.engine.assignFolds(labelLists(rows), folds, options.seed ?? 0),
  );
  const placeOf = schema.placesIn(labels);
  const evaluation = new Evaluation(instance);
  try {
    for (let fold = 0; fold < folds; fold++) {
      job.enter(fold / folds, (fold + 1) / folds);
      const others = rows.filter((_, i) => foldOf[i] !== fold);
      if (others.every(({ weight }) => weight === 0)) {
        const message = 'Expected at least two rows of positive weight, to train on and to test.';
        throw new TextlogitError('NO_EXAMPLES', message);
      }
      if (fold > 0) training = await Training.start(settings, baseFile);
      await job.read(others, READING_SHARE, (row) => {
        training.add(row as CheckedRow);
      });
      const model = await unpack(instance, await training.run(job, schema, labels), job);
      try {
        for (const [i, row] of rows.entries()) {
          if (foldOf[i] !== fold) continue;
          evaluation.add(model, { ...row, labels: row.labels.map((n) => at(placeOf, n)) }, i);
          if (job.isDueAfter(workOfRow(row))) await job.pause();
        }
      } finally {
        model.delete();
      }
    }
    job.report('packing', 1);
    return evaluation.report(labels, labels.length, schema.multiLabel ?? false);
  } finally {
    evaluation.delete();
  }
}
