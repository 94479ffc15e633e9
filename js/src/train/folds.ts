import { check, checkOptions, wholeFrom } from '../common/checks.js';
import { at, type ModelHandle } from '../engine/engine.js';
import { TextlogitError } from '../common/errors.js';
import { Evaluation } from '../model/evaluation.js';
import { fullEngine } from '../engine/full.js';
import { Job, STEP_WORK, workOfRow } from './job.js';
import { TRAIN_RULES, settingsFrom } from './options.js';
import { Numbering } from '../model/numbering.js';
import type { CheckedRow } from '../model/schema.js';
import { testedRows } from './tested-rows.js';
import { TrainingRows } from './training-rows.js';
import { READING_SHARE, Training } from './training.js';
import { unpack, wholeFile, type Trained } from './unpack.js';
import type { CrossValidateOptions, Example, Folds, MultiLabelExample, Rows } from '../types.js';

const RULES = { ...TRAIN_RULES, folds: wholeFrom(2), seed: wholeFrom(0, 2 ** 32 - 1) };

/** The steps of `crossValidate`, for a program that trains the folds in workers of its own. */
export async function splitFolds(
  examples: Rows<Example | MultiLabelExample>,
  options: CrossValidateOptions = {},
): Promise<Folds> {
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
  const labelOf = (number: number) => at(schema.labels.items, number);
  const tested = testedRows(rows, labelOf, settings);
  if (tested.length === 0) {
    throw new TextlogitError(
      'NO_EXAMPLES',
      "Expected rows to test, but got only the labels' names.",
    );
  }

  const instance = await fullEngine.sharedInstance();
  const judged = new Numbering(labels);
  const evaluation = new Evaluation(instance);
  /** By place among the tested rows. */
  let foldOf: number[];
  try {
    for (const row of tested.map((i) => at(rows, i))) {
      evaluation.add({ ...row, labels: row.labels.map((n) => judged.add(labelOf(n))) });
      if (job.isDueAfter(workOfRow(row))) await job.pause();
    }
    while (evaluation.close()) if (job.isDueAfter(STEP_WORK)) await job.pause();
    const wanted = Math.min(options.folds ?? 5, tested.length);
    foldOf = instance.checked(
      instance.engine.assignFolds(evaluation.handle, wanted, options.seed ?? 0),
    );
  } catch (error) {
    evaluation.delete();
    throw error;
  }
  const count = new Set(foldOf).size;
  let [isJudged, isDisposed] = [false, false];

  async function train(fold: number): Promise<Trained> {
    check('BAD_ARGUMENT', 'the fold', wholeFrom(0, count - 1), fold);
    job.enter(fold / count, (fold + 1) / count);
    const heldOut = new Set(tested.filter((_, i) => foldOf[i] === fold));
    const others = rows.filter((_, position) => !heldOut.has(position));
    if (others.every(({ weight }) => weight === 0)) {
      const message =
        'Expected at least two rows of positive weight, to train on and to test, that are neither copies of each other nor in one group.';
      throw new TextlogitError('NO_EXAMPLES', message);
    }
    const training = await Training.start(settings, baseFile);
    await job.read(others, READING_SHARE, (row) => {
      training.add(row as CheckedRow);
    });
    return training.run(job, schema, labels);
  }

  async function judge(fold: number, model: ModelHandle): Promise<void> {
    try {
      for (const [i, position] of tested.entries()) {
        if (foldOf[i] !== fold) continue;
        const row = at(rows, position);
        evaluation.judge(model, row, i);
        if (job.isDueAfter(workOfRow(row))) await job.pause();
      }
    } finally {
      model.delete();
    }
  }

  return {
    count,
    train: async (fold) => wholeFile(instance, await train(fold)),
    async report(fileOf) {
      if (isJudged || isDisposed)
        throw new TextlogitError('DISPOSED', 'These folds are used up. Split the rows again.');
      isJudged = true;
      for (let fold = 0; fold < count; fold++) {
        const trained = fileOf ? { file: await fileOf(fold) } : await train(fold);
        await judge(fold, await unpack(instance, trained, job));
      }
      job.report('packing', 1);
      const report = evaluation.report(judged.items, labels.length, schema.multiLabel ?? false);
      for (const mistake of report.mistakes) mistake.row = at(tested, mistake.row);
      return report;
    },
    dispose() {
      if (!isDisposed) evaluation.delete();
      isDisposed = true;
    },
  };
}
