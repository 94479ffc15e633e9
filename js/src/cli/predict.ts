import { fstatSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { labelRows } from '../table/predictions.js';
import { count } from '../table/wording.js';
import { concerning, streamConcerning } from './errors.js';
import {
  addInputFlags,
  chooseTextColumn,
  type InputFlags,
  inputName,
  openInput,
  STANDARD_INPUT,
} from './input.js';
import { loadModel, SENTIMENT } from './models.js';
import { checkOutput, print, writeAtomically } from './output.js';
import { type Batches, formatResults, type OutputFlags } from './results.js';
import { showNotices, showProgress } from './terminal.js';
import { parseShare } from './values.js';

interface Flags extends InputFlags, OutputFlags {
  model: string;
  threshold?: number;
}

export function addPredictCommand(program: Command): void {
  const command = program
    .command('predict')
    .description('label each row or line, by default with the sentiment model')
    .argument('[file]', 'the rows to label, or - for standard input', STANDARD_INPUT)
    .option('-m, --model <model>', 'a model file', SENTIMENT)
    .option('--threshold <probability>', 'give no label below this probability', parseShare)
    .option('-o, --output <file>', 'where to write the results (default: standard output)')
    .option('--json', 'write JSON Lines (the default for JSON)')
    .addOption(new Option('--csv', 'write CSV (the default for CSV)').conflicts('json'))
    .action(run);
  addInputFlags(command, { labelled: false });
}

async function run(path: string, flags: Flags): Promise<void> {
  const { output, threshold } = flags;
  if (output !== undefined) await checkOutput(output, [path, flags.model]);
  const model = await loadModel(flags.model);
  const table = await concerning(inputName(path), () =>
    openInput(path, flags, { labelled: false }),
  );
  const textColumn = chooseTextColumn(table, flags);
  showNotices(table.notices.splice(0));

  const options = threshold === undefined ? {} : { threshold };
  const batches = streamConcerning(inputName(path), labelRows(table, textColumn, model, options));
  // Progress would run into results that reach the screen, be it through a pipe.
  const isToFile = output !== undefined || fstatSync(process.stdout.fd).isFile();
  const text = formatResults(table, isToFile ? withProgress(batches) : batches, flags);
  await (output === undefined ? print(text) : writeAtomically(output, text));
  showNotices(table.notices);
}

async function* withProgress(batches: Batches): Batches {
  let done = 0;
  for await (const rows of batches) {
    done += rows.length;
    showProgress(`labelled ${count(done, 'row')}`);
    yield rows;
  }
}
