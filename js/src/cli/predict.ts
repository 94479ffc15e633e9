import { type Command, Option } from 'commander';
import { unnamedColumn } from '../table/cells.js';
import { extensionOf } from '../table/names.js';
import { type LabelledRow, labelRows, predictionCells } from '../table/predictions.js';
import type { Format, Table } from '../table/types.js';
import { count } from '../table/wording.js';
import { writeCsv } from '../table/write.js';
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
import { jsonLine, printable, printableLines, showNotices, showProgress } from './terminal.js';
import { parseShare } from './values.js';

type Style = 'plain' | 'csv' | 'tsv' | 'json';
type Batches = AsyncIterable<LabelledRow[]>;

const STYLE_BY_FORMAT: Record<Format, Style> = {
  csv: 'csv',
  json: 'json',
  jsonl: 'json',
  fasttext: 'plain',
  lines: 'plain',
};
const STYLE_BY_EXTENSION = new Map<string, Style>([
  ['csv', 'csv'],
  ['tsv', 'tsv'],
  ['json', 'json'],
  ['jsonl', 'json'],
]);

interface Flags extends InputFlags {
  model: string;
  threshold?: number;
  output?: string;
  json?: true;
  csv?: true;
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

  const labelled = labelRows(
    table,
    textColumn,
    model,
    threshold === undefined ? {} : { threshold },
  );
  const batches = streamConcerning(inputName(path), labelled);
  const isOnScreen = output === undefined && process.stdout.isTTY;
  const text = write(table, isOnScreen ? batches : withProgress(batches), flags, isOnScreen);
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

function chooseStyle({ format, delimiter }: Table, { json, csv, output }: Flags): Style {
  if (json) return 'json';
  if (csv) return 'csv';
  return (
    STYLE_BY_EXTENSION.get(extensionOf(output)) ??
    (delimiter === '\t' ? 'tsv' : STYLE_BY_FORMAT[format])
  );
}

async function* write(
  table: Table,
  batches: Batches,
  flags: Flags,
  isOnScreen: boolean,
): AsyncGenerator<string> {
  const style = chooseStyle(table, flags);
  if (style === 'csv' || style === 'tsv') {
    // Excel takes a file for UTF-8 only when it starts with this mark.
    if (flags.output !== undefined) yield '\ufeff';
    const pieces = writeCsv(table, batches, style === 'tsv' ? '\t' : undefined);
    for await (const piece of pieces) yield isOnScreen ? printableLines(piece) : piece;
    return;
  }
  for await (const rows of batches) {
    yield rows.map(style === 'json' ? jsonWriter(table) : plainLine).join('');
  }
}

function plainLine({ prediction }: LabelledRow): string {
  const [label, probability] = predictionCells(prediction);
  return `${printable(label)}\t${probability}\n`;
}

/** The row's own fields stand apart, under `input`, so that no name can clash. */
function jsonWriter({ columns, unit }: Table): (row: LabelledRow) => string {
  const keys = columns.map((name, column) =>
    columns.indexOf(name) === column ? name : unnamedColumn(column),
  );
  return ({ position, cells, prediction }) => {
    const input = Object.fromEntries(
      Array.from(cells, (cell, column) => [keys[column] ?? unnamedColumn(column), cell]),
    );
    return jsonLine(Object.assign(prediction, { [unit]: position, input }));
  };
}
