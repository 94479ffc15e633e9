// Rows to labelled examples.
import { TextlogitError } from '../../common/errors.js';
import type { AnyModel, Example, Label, Metadata, MultiLabelExample } from '../../types.js';
import { cellText, countEach, isFilled } from '../cells.js';
import { extraColumn } from '../guess/columns.js';
import { nameBeside } from '../output/cells.js';
import { describePlace, placeFinder, rowError, RowTally } from '../places.js';
import type { Columns, Place, Row, Table } from '../types.js';
import { count, quote } from '../wording.js';
import { InputReader, isEmpty, overflows } from './inputs.js';
import { readSpellings } from './label-cells.js';
import { mergeSpellings } from './labels.js';
import { rememberColumns } from './remembered.js';

type Known = Pick<AnyModel, 'labels' | 'multiLabel'> &
  Partial<Pick<AnyModel, 'metadata' | 'hasFeatures'>>;

export interface ExampleOptions {
  /** A model to test or to continue from. The file's labels take its spellings. */
  model?: Known | undefined;
  /** The model is to be tested, so rows need only what it reads. */
  isTest?: boolean | undefined;
  /** Splits each label cell into several labels. */
  labelSeparator?: string | undefined;
}

export type Dataset = {
  /** Each example's `Row.position`, and its whole place. */
  positions: number[];
  places: Place[];
  /** How many rows were left out for having no label, and how many for having no text. */
  unlabelled: number;
  empty: number;
  /** The table's notices, then those on rows and labels. */
  notices: string[];
  /** Given to `train`, it makes the model remember its columns. */
  metadata: Metadata | undefined;
} & (
  { multiLabel: false; examples: Example[] } | { multiLabel: true; examples: MultiLabelExample[] }
);

interface RawExample {
  place: Place;
  fields: Omit<Example, 'label'>;
  spellings: string | string[];
}

/** Reads all rows of the table. */
export async function readExamples(
  table: Table,
  columns: Columns,
  { model, isTest, labelSeparator }: ExampleOptions = {},
): Promise<Dataset> {
  const reader = new InputReader(table, columns, isTest ? model : undefined);
  const { rows, unlabelled, empty, blank, guessed } = await readRows(
    reader,
    columns,
    labelSeparator,
  );
  if (rows.length === 0) {
    const name = quote(table.columns[columns.label] ?? '');
    if (empty.total > 0) throw new TextlogitError('NO_EXAMPLES', 'No labelled row has any text.');
    const fault =
      unlabelled.total > 0 ? `No row has a label in the column ${name}.` : 'The file has no rows.';
    throw new TextlogitError('NO_EXAMPLES', fault);
  }
  const weighted = rows.filter(({ fields }) => 'weight' in fields).map(({ place }) => place);
  const notices = [
    ...table.notices,
    ...reader.features.map(({ name, kind }) => `Read the feature ${quote(name)} as a ${kind}.`),
    ...reader.notices(),
    ...unlabelled.notices((places, rows) => `Left out ${rows} without a label (${places}).`),
    ...empty.notices((places, rows) => `Left out ${rows} without text (${places}).`),
    ...blank.notices(
      (places, rows) => `Took a blank label in ${rows} to mean that none applies (${places}).`,
    ),
    ...guessed.notices(
      (places, rows) =>
        `A model gave the labels of ${rows} (${places}). Unless they were checked, figures show only how well it is copied. Clear those that were not.`,
    ),
    ...new RowTally(table.unit, weighted).notices(
      (places, rows) => `Weighted ${rows} by the key "weight" (${places}).`,
    ),
  ];

  const listed = rows.find(({ spellings }) => Array.isArray(spellings));
  if (listed && model?.multiLabel === false) {
    const message = `${describePlace(table.unit, listed.place)} has a list of labels, but the model gives each row one label.`;
    throw new TextlogitError('BAD_FILE', message);
  }
  const counts = countEach(rows.flatMap(({ spellings }) => spellings));
  const labels = mergeSpellings(counts, model?.labels ?? [], table.decimal, notices);
  const labelOf = (spelling: string): Label => labels.get(spelling) ?? spelling;
  const common = {
    positions: rows.map(({ place }) => place.position),
    places: rows.map(({ place }) => place),
    unlabelled: unlabelled.total,
    empty: empty.total,
    notices,
    metadata: rememberColumns(reader, columns.label, model),
  };
  if (listed || model?.multiLabel) {
    const examples = rows.map(({ fields, spellings }) =>
      Object.assign(fields, { labels: [...new Set([spellings].flat().map(labelOf))] }),
    );
    return { ...common, multiLabel: true, examples };
  }
  const examples = rows.map(({ fields, spellings }) =>
    Object.assign(fields, { label: labelOf(String(spellings)) }),
  );
  return { ...common, multiLabel: false, examples };
}

/** Each row is among `rows`, `unlabelled` or `empty`. `blank` counts those of `rows` with no label. */
async function readRows(reader: InputReader, columns: Columns, separator: string | undefined) {
  const { table } = reader;
  const tally = (): RowTally => new RowTally(table.unit);
  const read = {
    rows: [] as RawExample[],
    unlabelled: tally(),
    empty: tally(),
    blank: tally(),
    guessed: tally(),
  };
  const labelledBy = nameBeside(table.columns[columns.label] ?? '', 'labelled_by');
  const labeller = table.columns.findIndex((name) => name === labelledBy);
  for await (const batch of table.batches) {
    const inputs = reader.read(batch);
    const weightColumn = extraColumn(table, 'weight');
    const placeOf = placeFinder(table);
    batch.forEach((row, index) => {
      checkWidth(table, row);
      const spellings = readSpellings(table, row, columns.label, separator);
      const fields: RawExample['fields'] = inputs[index] ?? {};
      if (spellings === undefined || isEmpty(fields)) {
        (spellings === undefined ? read.unlabelled : read.empty).add(row);
        return;
      }
      if (!isFilled(row.cells[columns.label])) read.blank.add(row);
      if (labeller >= 0 && row.cells[labeller] === 'model') read.guessed.add(row);
      const weight = weightColumn === undefined ? undefined : row.cells[weightColumn];
      if (isFilled(weight)) fields.weight = weight as number;
      const group = columns.group === undefined ? '' : cellText(row.cells[columns.group]).trim();
      if (group !== '') fields.group = group;
      read.rows.push({ place: placeOf(row), fields, spellings });
    });
  }
  return read;
}

function checkWidth(table: Table, row: Row): void {
  if (!overflows(table, row)) return;
  const sizes = `${count(row.cells.length, 'cell')}, but the table has ${count(table.columns.length, 'column')}`;
  const remedy = `Put double quotes around a text that holds ${quote(table.delimiter ?? '')}.`;
  throw rowError(table, row, `has ${sizes}. ${remedy}`);
}
