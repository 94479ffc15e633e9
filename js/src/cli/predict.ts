import { fstatSync, statSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { labelRows } from '../table/rows/predictions.js';
import type { Table } from '../table/types.js';
import { count } from '../table/wording.js';
import type { AnyModel } from '../types.js';
import { chooseInputColumns } from './columns.js';
import { concerning, streamConcerning } from './errors.js';
import { addInputFlags, type InputFlags, inputName, openInput, STANDARD_INPUT } from './input.js';
import { loadModel, SENTIMENT } from './models.js';
import { checkOutput, checkStandardOutput, print, writeAtomically } from './output.js';
import {
  askedStyle,
  type Batches,
  defaultStyle,
  formatResults,
  type OutputFlags,
  type Style,
} from './results.js';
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
    .option(
      '-o, --output <file>',
      'a .csv, .tsv, .xlsx, .json or .jsonl file, or .gz of one (default: standard output)',
    )
    .option('--json', 'write JSON Lines (the default for JSON)')
    .addOption(new Option('--csv', 'write CSV (the default for CSV)').conflicts('json'))
    .action(run);
  addInputFlags(command, { labelled: false });
}

async function run(path: string, flags: Flags): Promise<void> {
  const { output, threshold } = flags;
  const asked = askedStyle(flags);
  await (output === undefined
    ? checkStandardOutput(path)
    : checkOutput(output, [path, flags.model]));
  const model = await loadModel(flags.model);
  const table = await concerning(inputName(path), () => openFor(asked, path, flags, model));
  const columns = chooseInputColumns(table, flags, model);
  showNotices(table.notices.splice(0));

  const options = threshold === undefined ? {} : { threshold };
  const batches = labelRows(table, columns, model, options);
  // Progress would run into results that reach the screen, be it through a pipe.
  const isToFile = output !== undefined || fstatSync(process.stdout.fd).isFile();
  const style = asked ?? defaultStyle(table);
  const results = await formatResults(
    table,
    isToFile ? withProgress(batches) : batches,
    style,
    output,
  );
  const content = streamConcerning(inputName(path), results);
  await (output === undefined ? print(content) : writeAtomically(output, content));
  showNotices(table.notices);
}

/** A CSV header must name every key, so a JSON Lines file is first read through for them. */
async function openFor(
  style: Style | undefined,
  path: string,
  flags: Flags,
  model: AnyModel,
): Promise<Table> {
  const purpose = { model, unlabelled: true };
  const table = await openInput(path, flags, purpose);
  const needsKeys = table.format === 'jsonl' && (style === 'csv' || style === 'tsv');
  if (!needsKeys || path === STANDARD_INPUT || !statSync(path).isFile()) return table;
  let rows = 0;
  for await (const batch of table.batches)
    showProgress(`read ${count((rows += batch.length), 'row')}`);
  return openInput(path, flags, { ...purpose, keys: table.columns });
}

async function* withProgress(batches: Batches): Batches {
  let done = 0;
  for await (const rows of batches) {
    done += rows.length;
    showProgress(`labelled ${count(done, 'row')}`);
    yield rows;
  }
}
