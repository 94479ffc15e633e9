import { type AnyModel, load } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import {
  cellText,
  excerpt,
  type LabelledRow,
  labelRows,
  openTable,
  writeCsv,
  writeWorkbook,
} from 'textlogit/table';
import { answers } from './answers.js';
import { baseName, type Source } from './source.js';
import { Tally } from './tally.js';

const PREVIEW_ROWS = 50;
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export type ModelChoice = File | 'sentiment';
export type Labelled = Awaited<ReturnType<typeof labelFile>>;

/** All rows are read before any is written, so that each key of a JSON file has its column. */
async function labelAll(source: Source, choice: ModelChoice, onRows?: (rows: number) => void) {
  const model: AnyModel = await (choice === 'sentiment' ? loadSentiment() : load(choice));
  const start = performance.now();
  const table = await openTable(source.file, source.options);
  const batches: LabelledRow[][] = [];
  let rows = 0;
  for await (const batch of labelRows(table, source.columns, model)) {
    batches.push(batch);
    onRows?.((rows += batch.length));
  }
  return { table, batches, start };
}

export async function labelFile(
  source: Source,
  model: ModelChoice,
  onRows: (rows: number) => void,
) {
  const { table, batches, start } = await labelAll(source, model, onRows);
  const all = batches.flat();
  const read = all.filter(({ isEmpty }) => !isEmpty).map(({ prediction }) => prediction);
  if (read.length === 0) throw new Error('The file has no text to label.');
  const pieces = [BYTE_ORDER_MARK];
  for await (const piece of writeCsv(table, batches)) pieces.push(piece);
  return {
    file: new File(pieces, `${baseName(source.file)}-labelled.csv`, { type: 'text/csv' }),
    milliseconds: performance.now() - start,
    rows: read.length,
    coverage: read.reduce((sum, { coverage }) => sum + coverage, 0) / read.length,
    counts: new Tally(read.flatMap(answers).map(({ label }) => label)).commonestFirst(),
    notices: table.notices,
    preview: all.slice(0, PREVIEW_ROWS).map(({ cells, prediction, isEmpty }) => ({
      text: excerpt(source.columns.text.map((column) => cellText(cells[column])).join('\n')),
      answers: isEmpty ? [] : answers(prediction),
    })),
  };
}

export async function labelWorkbook(source: Source, model: ModelChoice) {
  const { table, batches } = await labelAll(source, model);
  const name = `${baseName(source.file)}-labelled.xlsx`;
  return new File([await writeWorkbook(table, batches)], name, { type: WORKBOOK_TYPE });
}
