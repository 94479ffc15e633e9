import { type AnyModel, load } from 'textlogit';
import { loadSentiment } from 'textlogit/sentiment';
import { type LabelledRow, labelRows, openTable, writeCsv } from 'textlogit/table';
import { answers } from './answers.js';
import { baseName, previewCells, type Source } from './source.js';
import { Tally } from './tally.js';

const PREVIEW_ROWS = 50;
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

export type Labelled = Awaited<ReturnType<typeof labelFile>>;

export async function labelFile(
  source: Source,
  modelFile: File | 'sentiment',
  onRows: (rows: number) => void,
) {
  const model: AnyModel = await (modelFile === 'sentiment' ? loadSentiment() : load(modelFile));
  const start = performance.now();
  const table = await openTable(source.file, source.options);
  const tally = new Tally<string>();
  const preview: LabelledRow[] = [];
  let rows = 0;
  let coverage = 0;

  async function* summarised() {
    for await (const batch of labelRows(table, source.text, model)) {
      for (const { prediction } of batch) {
        for (const { label } of answers(prediction)) tally.add(label);
        coverage += prediction.coverage;
      }
      preview.push(...batch.slice(0, PREVIEW_ROWS - preview.length));
      onRows((rows += batch.length));
      yield batch;
    }
  }

  const pieces = [BYTE_ORDER_MARK];
  for await (const piece of writeCsv(table, summarised())) pieces.push(piece);
  if (rows === 0) throw new Error('The file has no rows to label.');
  return {
    file: new File(pieces, `${baseName(source.file)}-labelled.csv`, { type: 'text/csv' }),
    milliseconds: performance.now() - start,
    rows,
    coverage: coverage / rows,
    counts: tally.commonestFirst(),
    notices: table.notices,
    preview: preview.map(({ cells, prediction }) => ({
      text: previewCells(cells)[source.text],
      answers: answers(prediction),
    })),
  };
}
