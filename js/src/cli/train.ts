import type { Command } from 'commander';
import { train } from '../index.js';
import { count, list } from '../table/wording.js';
import { readDataset, withExamples } from './dataset.js';
import { addInputFlags, type InputFlags } from './input.js';
import { checkOutput, print, writeAtomically } from './output.js';
import { clearProgress, jsonLine, printable } from './terminal.js';
import { addTrainingFlags, toTrainOptions, type TrainingFlags } from './training.js';
import { parseBytes } from './values.js';

interface Flags extends InputFlags, TrainingFlags {
  output: string;
  maxBytes?: number;
  json?: true;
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
  const options = await toTrainOptions(flags);
  const dataset = await readDataset(path, flags, options.base);
  const model = await withExamples(dataset, (examples) => train(examples, options));
  const file = model.save(maxBytes === undefined ? {} : { maxBytes });
  await writeAtomically(output, [file]);
  clearProgress();

  const { labels } = model;
  const { examples, multiLabel, unlabelled, notices } = dataset;
  if (flags.json) {
    await print([
      jsonLine({
        output,
        bytes: file.length,
        rows: examples.length,
        labels,
        multiLabel,
        unlabelled,
        notices,
      }),
    ]);
    return;
  }
  const learnt = `Learnt ${count(labels.length, 'label')} (${list(labels.map(String))}) from ${count(examples.length, multiLabel ? 'multi-label row' : 'row')}.`;
  const written = `Wrote ${output} (${count(file.length, 'byte')}).`;
  await print([learnt, written].map((line) => `${printable(line)}\n`));
}
