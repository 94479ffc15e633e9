// The rows and the model, as files to take away.
import { type AnyModel, load, type TextlogitError } from 'textlogit';
import { type AnyPrediction, type LabelledRow, writeCsv, writeWorkbook } from 'textlogit/table';
import { labelsOf } from '../text/reading.js';
import { kilobytes } from '../ui/format.js';
import { sameLabels } from '../work/lessons.js';
import type { Corpus } from './corpus.js';
import type { Sorting } from './sorting.js';

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const COMPARED_ROWS = 2000;

/** A label that a person gave has the probability 1. */
function labelledRow(sorting: Sorting, row: number): LabelledRow {
  const [labels, by] = [sorting.labelsOf(row), sorting.labellerOf(row)];
  const made = by === 'model' ? sorting.verdicts!.predictions[row]! : undefined;
  const probabilities = made && ('labels' in made ? made.probabilities : [made.probability]);
  const prediction: AnyPrediction = sorting.corpus.multiLabel
    ? { labels, probabilities: probabilities ?? labels.map(() => 1), coverage: 0 }
    : { label: labels[0] ?? null, probability: probabilities?.[0] ?? 1, coverage: 0 };
  const labelledBy = by === 'you' ? 'user' : by;
  return { ...sorting.corpus.rows[row]!, prediction, isEmpty: !by, labelledBy };
}

export async function exportRows(sorting: Sorting, name: string, only?: Int32Array) {
  const table = { ...sorting.corpus.table, notices: [] };
  const rows = Array.from(only ?? sorting.corpus.rows.keys(), (row) => labelledRow(sorting, row));
  const options = { labelledBy: true };
  const notices: string[] = table.notices;
  if (name.endsWith('.xlsx')) {
    const bytes = await writeWorkbook(table, [rows], options);
    return { file: new File([bytes], name, { type: WORKBOOK_TYPE }), notices };
  }
  const pieces = [BYTE_ORDER_MARK];
  for await (const piece of writeCsv(table, [rows], undefined, options)) pieces.push(piece);
  return { file: new File(pieces, name, { type: 'text/csv' }), notices };
}

/** The model within a size, and how often it still answers as the whole one does. */
export async function shrinkModel(all: Corpus['inputs'], file: File, maxBytes: number) {
  const stride = Math.ceil(all.length / COMPARED_ROWS);
  const inputs = all.filter((it) => !!it).filter((_, row) => row % stride === 0);
  const models = [await load<AnyModel>(file)];
  try {
    const bytes = models[0]!.save({ maxBytes });
    models.push(await load<AnyModel>(bytes));
    const [whole, shrunk] = models.map((model) => model.predictBatch(inputs).map(labelsOf));
    return {
      file: new File([bytes], file.name.replace(/\.model$/, `-${maxBytes / 1000}kb$&`)),
      compared: inputs.length,
      agreement:
        shrunk!.filter((labels, i) => sameLabels(labels, whole![i]!)).length / inputs.length,
    };
  } catch (cause) {
    const { smallestBytes } = cause as TextlogitError;
    if (!smallestBytes) throw cause;
    throw new Error(`This model needs a limit of at least ${kilobytes(smallestBytes)}.`, { cause });
  } finally {
    for (const model of models) model.dispose();
  }
}
