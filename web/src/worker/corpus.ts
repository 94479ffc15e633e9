// What a model reads of each row, and the labels that the file gives.
import type { AnyModel, Example, Fields, Label, Metadata, MultiLabelExample } from 'textlogit';
import { cellText, readExamples, readInputs, rememberedNames, type Row } from 'textlogit/table';
import { load } from 'textlogit';
import { corpusKey, sheetKey, type Work } from '../work/work.js';
import { type Layout, layOut } from './columns.js';
import type { Pace } from './pace.js';
import { readSheet, replay, type Sheet } from './sheet.js';

export interface Corpus extends Sheet {
  sheet: string;
  /** Undefined for a row with nothing to read. */
  inputs: (Fields | undefined)[];
  /** By row, for those that the file labels. */
  examples: Map<number, Example | MultiLabelExample>;
  /** The column of the rows' groups. */
  group?: number;
  /** The model that a file brings. */
  base?: AnyModel;
  multiLabel: boolean;
  metadata?: Metadata;
  notices: string[];
}

export const labelsIn = (example: Example | MultiLabelExample): readonly Label[] =>
  'labels' in example ? example.labels : [example.label];

async function readCorpus(
  sheet: Sheet,
  { label, ...columns }: NonNullable<Layout['columns']>,
  work: Work,
  base: AnyModel | undefined,
  pace: Pace,
): Promise<Corpus> {
  const table = replay(sheet, pace);
  const rows: Row[] = [];
  const inputs: Corpus['inputs'] = [];
  const reader = base ?? { hasFeatures: work.method === 'column' };
  for await (const batch of readInputs(table, columns, reader)) {
    rows.push(...batch.rows);
    inputs.push(...batch.inputs);
  }
  if (!inputs.some(Boolean)) throw new Error('No row has any text in the chosen column.');
  const examples: Corpus['examples'] = new Map();
  const corpus = {
    table: sheet.table,
    sheet: sheetKey(work),
    rows,
    inputs,
    examples,
    base,
    group: columns.group,
  };
  if (label === undefined) {
    return { ...corpus, multiLabel: base?.multiLabel ?? false, notices: table.notices };
  }

  const { labelSeparator } = work;
  const data = await readExamples(replay(sheet, pace), { ...columns, label }, { labelSeparator });
  let next = 0;
  rows.forEach(({ position }, row) => {
    if (inputs[row] && position === data.positions[next]) examples.set(row, data.examples[next++]!);
  });
  if (work.blankIsUnlabelled) {
    for (const row of examples.keys()) {
      if (cellText(rows[row]!.cells[label]).trim() === '') examples.delete(row);
    }
  }
  // Here, rows without a label are not left out: the model labels them.
  const notices = data.notices
    .filter((it) => !(work.blankIsUnlabelled && it.startsWith('Took a blank label')))
    .map((it) => it.replace(/^Left out(?=.* without a label)/, 'Found'));
  return { ...corpus, multiLabel: data.multiLabel, metadata: data.metadata, notices };
}

/** Keeps the last result that was made, for as long as the key stays the same. */
function lastMade<T>() {
  let last: { key: string; value: T } | undefined;
  return async (key: string, make: () => Promise<T> | T) => {
    if (last?.key === key) return last.value;
    const value = await make();
    last = { key, value };
    return value;
  };
}

/** Takes a piece of work as far as its corpus, and does no step again whose inputs are the same. */
export class CorpusReader {
  readonly #base = lastMade<AnyModel>();
  readonly #sheet = lastMade<Sheet>();
  readonly #layout = lastMade<Layout>();
  readonly #corpus = lastMade<Corpus>();

  /** Undefined while a column is still to be chosen. */
  async read(work: Work, pace: Pace, onLayout?: (layout: Layout) => void) {
    const held = work.method === 'model' ? work.modelFile : undefined;
    const base = held && (await this.#base(held.id, () => load<AnyModel>(held.file)));
    const names = rememberedNames(base);
    const sheet = await this.#sheet(sheetKey(work) + names.join(), () =>
      readSheet(work, names, pace),
    );
    const layout = await this.#layout(corpusKey(work), () => layOut(sheet, work, base));
    onLayout?.(layout);
    const { columns } = layout;
    return (
      columns && this.#corpus(corpusKey(work), () => readCorpus(sheet, columns, work, base, pace))
    );
  }
}
