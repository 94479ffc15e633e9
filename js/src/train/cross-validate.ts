import { checkOptions, wholeFrom } from '../common/checks.js';
import { at } from '../engine/engine.js';
import { TextlogitError } from '../common/errors.js';
import { Evaluation } from '../model/evaluation.js';
import { fullEngine } from '../engine/full.js';
import { Job, STEP_WORK, workOfRow } from './job.js';
import { TRAIN_RULES, settingsFrom } from './options.js';
import { Numbering } from '../model/numbering.js';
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

/** Estimates how well `train` does on new rows. Each row is judged by a model that never saw it. */
export function crossValidate<L extends Label, F extends Label = never>(
  examples: Rows<Example<L>>,
  options?: CrossValidateOptions & { fallbackLabel?: F },
): Promise<Report<L | F>>;
export function crossValidate<L extends Label, F extends Label = never>(
  examples: Rows<MultiLabelExample<L>>,
  options?: CrossValidateOptions & { fallbackLabel?: F },
): Promise<MultiLabelReport<L | F>>;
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
  const first = await Training.start(settings, baseFile);
  const { schema } = first;

  const reader = new TrainingRows(first);
  const rows: CheckedRow[] = [];
  await job.read(examples, 0, (example) => {
    const row = reader.read(example);
    // An iterator may hand out the same vector again, refilled.
    if (row.values && !Array.isArray(examples)) row.values.numbers = Array.from(row.values.numbers);
    rows.push(row);
    // All rows together decide on the labels, which must be the same in every fold.
    if (baseFile) first.add(row);
  });
  const labels = reader.end();

  const instance = await fullEngine.sharedInstance();
  const judged = new Numbering(labels);
  const evaluation = new Evaluation(instance);
  try {
    for (const row of rows) {
      evaluation.add({
        ...row,
        labels: row.labels.map((n) => judged.add(at(schema.labels.items, n))),
      });
      if (job.isDueAfter(workOfRow(row))) await job.pause();
    }
    while (evaluation.close()) if (job.isDueAfter(STEP_WORK)) await job.pause();
    const wanted = Math.min(options.folds ?? 5, rows.length);
    const foldOf = instance.checked(
      instance.engine.assignFolds(evaluation.handle, wanted, options.seed ?? 0),
    );
    const folds = new Set(foldOf).size;

    for (let fold = 0; fold < folds; fold++) {
      job.enter(fold / folds, (fold + 1) / folds);
      const others = rows.filter((_, i) => foldOf[i] !== fold);
      if (others.every(({ weight }) => weight === 0)) {
        const message =
          'Expected at least two rows of positive weight, to train on and to test, that are neither copies of each other nor in one group.';
        throw new TextlogitError('NO_EXAMPLES', message);
      }
      const training = await Training.start(settings, baseFile);
      await job.read(others, READING_SHARE, (row) => {
        training.add(row as CheckedRow);
      });
      const model = await unpack(instance, await training.run(job, schema, labels), job);
      try {
        for (const [i, row] of rows.entries()) {
          if (foldOf[i] !== fold) continue;
          evaluation.judge(model, row, i);
          if (job.isDueAfter(workOfRow(row))) await job.pause();
        }
      } finally {
        model.delete();
      }
    }
    job.report('packing', 1);
    return evaluation.report(judged.items, labels.length, schema.multiLabel ?? false);
  } finally {
    evaluation.delete();
  }
}
