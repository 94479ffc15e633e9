import { type Command, Option } from 'commander';
import { count, percent, whole } from '../table/wording.js';
import { type FileDataset, readDataset, withExamples } from './dataset.js';
import { FailedCheck } from './errors.js';
import { addInputFlags, type InputFlags } from './input.js';
import { MODEL_CHOICES, type ModelChoice, openModel, textsOf } from './models.js';
import { print } from './output.js';
import type { AnyReport } from './report.js';
import { positionKey } from './results.js';
import { clearProgress, jsonLine } from './terminal.js';
import {
  addTrainingFlags,
  prepareTraining,
  TRAINING_FLAGS,
  type TrainingFlags,
  withTraining,
} from './training.js';
import { parseShare, wholeNumberFrom } from './values.js';

const SHOWN_MISTAKES = 10;

interface Flags extends InputFlags, TrainingFlags {
  model?: string;
  folds: number;
  seed: number;
  threads?: number;
  mistakes?: number;
  minAccuracy?: number;
  json?: true;
}

export function addTestCommand(program: Command): void {
  const model = new Option('-m, --model <model>', `${MODEL_CHOICES} (default: cross-validate)`);
  const command = program
    .command('test')
    .description('measure a model, or cross-validate, and list likely label errors')
    .argument('<file>', 'the labelled rows, or - for standard input')
    .addOption(model.conflicts([...TRAINING_FLAGS, 'folds', 'seed', 'threads']))
    .option('--folds <count>', 'folds of cross-validation', wholeNumberFrom(2), 5)
    .option('--seed <number>', 'decides which rows share a fold', wholeNumberFrom(0), 0)
    .option(
      '--threads <count>',
      'folds to train at once (default: by the cores)',
      wholeNumberFrom(1),
    )
    .option(
      '--mistakes <count>',
      `mistakes to list (default: ${String(SHOWN_MISTAKES)}; all in JSON)`,
      wholeNumberFrom(0),
    )
    .option('--min-accuracy <share>', 'fail if the accuracy is lower, such as 0.9', parseShare)
    .option('--json', 'print the report as JSON')
    .action(run);
  addInputFlags(command, { labelled: true });
  addTrainingFlags(command);
}

async function run(path: string, flags: Flags): Promise<void> {
  const { folds, seed, mistakes, minAccuracy = 0 } = flags;
  const model = flags.model === undefined ? undefined : await openModel(flags.model, '--model');
  const base = await prepareTraining(flags);
  const dataset = await readDataset(path, flags, {
    model: (model ?? base)?.known,
    isTest: !!model,
  });
  const { result, vectors } = model
    ? { result: { report: await evaluate(model, dataset), folds }, vectors: undefined }
    : await withTraining(dataset, flags, base, async (examples, options) => {
        const { crossValidateInThreads } = await import('./threads.js');
        return crossValidateInThreads(examples, { ...options, folds, seed }, flags.threads);
      });
  clearProgress();
  const { report } = result;
  const method =
    flags.model === undefined
      ? `Cross-validated in ${String(result.folds)} folds`
      : `Tested ${flags.model}`;
  // Measuring the width of text takes long to set up, so the other commands do without.
  const { formatReport } = await import('./report.js');
  const text = flags.json
    ? jsonLine({ ...toJson(report, dataset, mistakes), vectors })
    : formatReport(method, report, dataset, mistakes ?? SHOWN_MISTAKES);
  // A reader that leaves early, as `head` does, must not turn a failed check into a success.
  await print([text]).finally(() => {
    if (report.accuracy >= minAccuracy) return;
    const right = count(Math.round(report.accuracy * report.rows), 'row');
    throw new FailedCheck(
      `The accuracy is ${percent(report.accuracy)} (${right} of ${whole(report.rows)}), below --min-accuracy ${String(minAccuracy)}.`,
    );
  });
}

async function evaluate(choice: ModelChoice, dataset: FileDataset): Promise<AnyReport> {
  const model = await choice.choose(textsOf(dataset.examples));
  // A model checks for itself that the examples are of its kind.
  return withExamples<AnyReport>(dataset, (examples) => model.evaluate(examples as never));
}

/** The library's report, in which each mistake also has its text and its place in the file. */
function toJson(report: AnyReport, dataset: FileDataset, limit: number | undefined): object {
  const { unit, places, examples, unlabelled, empty, notices } = dataset;
  const mistakes = report.mistakes.slice(0, limit).map((mistake) => {
    const { position, ...rest } = places[mistake.row] ?? {};
    return {
      ...mistake,
      [positionKey(unit)]: position,
      ...rest,
      text: examples[mistake.row]?.text,
    };
  });
  return { ...report, mistakes, unlabelled, empty, notices };
}
