import { fstatSync, statSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { labelBatch, readInputs } from '../table/rows/predictions.js';
import type { InputColumns, Table } from '../table/types.js';
import { count } from '../table/wording.js';
import type { AnyModel } from '../types.js';
import { chooseInputColumns } from './columns.js';
import { concerning, streamConcerning, UsageError } from './errors.js';
import { addInputFlags, type InputFlags, inputName, openInput, STANDARD_INPUT } from './input.js';
import { MODEL_CHOICES, type ModelChoice, openModel, SENTIMENT, textsOf } from './models.js';
import { modelOfNames } from './names.js';
import { checkOutput, checkStandardOutput, print, writeAtomically } from './output.js';
import {
  askedStyle,
  type Batches,
  defaultStyle,
  formatResults,
  isTabular,
  type OutputFlags,
  type Style,
} from './results.js';
import { cutRows, cutTable, withSegmentCells } from './segments.js';
import { showNotices, showProgress } from './terminal.js';
import { parseList, parseShare } from './values.js';
import { addVectorFlags, type VectorFlags } from './vectors.js';

interface Flags extends InputFlags, OutputFlags, VectorFlags {
  model: string;
  labels?: string[];
  segments?: true;
  threshold?: number;
}

export function addPredictCommand(program: Command): void {
  const command = program
    .command('predict')
    .description('label each row or line, by default with the sentiment model')
    .argument('[file]', 'the rows to label, or - for standard input', STANDARD_INPUT)
    .option('-m, --model <model>', MODEL_CHOICES, SENTIMENT)
    .option('--segments', 'give each sentence its own row, and cut it where it turns ("but")')
    .option('--threshold <probability>', 'give no label below this probability', parseShare)
    .option(
      '-o, --output <file>',
      'a .csv, .tsv, .xlsx, .json or .jsonl file, or .gz of one (default: standard output)',
    )
    .option('--json', 'write JSON Lines (the default for JSON)')
    .addOption(new Option('--csv', 'write CSV (the default for CSV)').conflicts('json'))
    .action(run);
  const labels = new Option('--labels <names>', 'the labels to choose among, such as billing,bug');
  command
    .optionsGroup('With no model, from the names of the labels:')
    .addOption(labels.argParser(parseList).conflicts('model'));
  addVectorFlags(command);
  addInputFlags(command, { labelled: false });
}

async function run(path: string, flags: Flags): Promise<void> {
  const { output } = flags;
  const asked = askedStyle(flags);
  await (output === undefined
    ? checkStandardOutput(path)
    : checkOutput(output, [path, flags.model]));
  const choice = await modelFor(flags);
  const table = await concerning(inputName(path), () => openFor(asked, path, flags, choice.known));
  const columns = chooseInputColumns(table, flags, choice.known);
  showNotices(table.notices.splice(0));

  const style = asked ?? defaultStyle(table);
  let [shown, batches] = [table, labelled(table, columns, choice, flags)];
  if (flags.segments) shown = cutTable(table, columns);
  if (flags.segments && isTabular(style)) [shown, batches] = withSegmentCells(shown, batches);
  // Progress would run into results that reach the screen, be it through a pipe.
  const isToFile = output !== undefined || fstatSync(process.stdout.fd).isFile();
  if (isToFile) batches = withProgress(batches, flags.segments ? 'segment' : 'row');
  const results = await formatResults(shown, batches, style, output);
  const content = streamConcerning(inputName(path), results);
  await (output === undefined ? print(content) : writeAtomically(output, content));
  showNotices(table.notices);
}

async function modelFor(flags: Flags): Promise<ModelChoice> {
  if (flags.labels) return modelOfNames(flags.labels, flags);
  if (!flags.vectors && flags.fallbackLabel === undefined) return openModel(flags.model, '--model');
  throw new UsageError(
    'In predict, --vectors and --fallback-label go with --labels. A model file has them from "textlogit train".',
  );
}

async function* labelled(
  table: Table,
  columns: InputColumns,
  choice: ModelChoice,
  { threshold, segments }: Flags,
): Batches {
  const options = threshold === undefined ? {} : { threshold };
  let isFirst = true;
  for await (const batch of readInputs(table, columns, choice.known ?? { hasFeatures: false })) {
    const [row] = batch.rows;
    if (!row) continue;
    const start = isFirst ? undefined : `${table.unit} ${String(row.position)}`;
    isFirst = false;
    const model = await choice.choose(textsOf(batch.inputs), start);
    const rows = labelBatch(table, batch, model, options);
    yield segments ? cutRows(rows, batch.inputs, columns, model, options) : rows;
  }
}

/** A CSV header must name every key, so a JSON Lines file is first read through for them. */
async function openFor(
  style: Style | undefined,
  path: string,
  flags: Flags,
  model: AnyModel | undefined,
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

async function* withProgress(batches: Batches, noun: string): Batches {
  let done = 0;
  for await (const rows of batches) {
    done += rows.length;
    showProgress(`labelled ${count(done, noun)}`);
    yield rows;
  }
}
