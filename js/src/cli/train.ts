import type { Command } from 'commander';
import { train } from '../index.js';
import { isDataName } from '../table/guess/names.js';
import { count, list, quote } from '../table/wording.js';
import type { Label } from '../types.js';
import { readDataset } from './dataset.js';
import { UsageError } from './errors.js';
import { addInputFlags, type InputFlags } from './input.js';
import { checkOutput, print, writeAtomically } from './output.js';
import { clearProgress, jsonLine, printable, showNotices } from './terminal.js';
import { addTrainingFlags, prepareTraining, type TrainingFlags, withTraining } from './training.js';
import { parseBytes } from './values.js';

interface Flags extends InputFlags, TrainingFlags {
  output: string;
  maxBytes?: number;
  json?: true;
}

interface Summary {
  output: string;
  bytes: number;
  rows: number;
  labels: readonly Label[];
  multiLabel: boolean;
}

export function addTrainCommand(program: Command): void {
  const command = program
    .command('train')
    .description('learn a model from labelled rows')
    .argument('<file>', 'the labelled rows, or - for standard input')
    .requiredOption('-o, --output <model>', 'where to write the model')
    .option('--max-bytes <size>', 'shrink the model to fit a size, such as 200KB', parseBytes)
    .option('--json', 'print the summary as JSON')
    .action(run);
  addInputFlags(command, { labelled: true });
  addTrainingFlags(command);
}

async function run(path: string, flags: Flags): Promise<void> {
  const { output, maxBytes } = flags;
  await checkOutput(output, [path]);
  // The rows may come through a pipe from the very file that is named.
  if (isDataName(output))
    throw new UsageError(
      `${output} is the name of a data file, but train writes a model. Give -o a name such as my.model.`,
    );
  const base = await prepareTraining(flags);
  const dataset = await readDataset(path, flags, { model: base?.known });
  const { metadata } = dataset;
  const { result: model, vectors } = await withTraining(dataset, flags, base, (examples, options) =>
    train(examples, { ...options, metadata }),
  );
  const file = model.save(maxBytes === undefined ? {} : { maxBytes });
  await writeAtomically(output, [file]);
  clearProgress();

  const { labels } = model;
  const dropped = droppedNotices(base?.known?.labels ?? [], labels);
  showNotices(dropped);
  const { examples, multiLabel, unlabelled, empty } = dataset;
  const notices = [...dataset.notices, ...dropped];
  const [bytes, rows] = [file.length, examples.length];
  const summary = { output, bytes, rows, labels, multiLabel, vectors, unlabelled, empty, notices };
  await print(flags.json ? [jsonLine(summary)] : formatSummary(summary));
}

/** Rows with two labels or more, and none of the base's, replace its labels. */
function droppedNotices(before: readonly Label[], after: readonly Label[]): string[] {
  const kept = new Set(after);
  const dropped = before.filter((label) => !kept.has(label)).map((label) => quote(String(label)));
  if (dropped.length === 0) return [];
  return [
    `No row has a label of the base, so the new model lacks them (${list(dropped)}). To keep them, add a row with one.`,
  ];
}

function formatSummary({ output, bytes, rows, labels, multiLabel }: Summary): string[] {
  const learnt = `${count(labels.length, 'label')} (${list(labels.map(String))})`;
  return [
    `Learnt ${learnt} from ${count(rows, multiLabel ? 'multi-label row' : 'row')}.`,
    `Wrote ${output} (${count(bytes, 'byte')}).`,
  ].map((line) => `${printable(line)}\n`);
}
