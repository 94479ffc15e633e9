import { type AnyModel, load } from 'textlogit';
import {
  cellText,
  type Columns,
  excerpt,
  guessColumns,
  openTable,
  readExamples,
  recallColumns,
  rememberedNames,
  type TableOptions,
} from 'textlogit/table';

const PREVIEW_ROWS = 3;

/** A file, and the user's choices on how to read it. */
export interface Source {
  file: File;
  options: TableOptions;
  columns: Columns & { text: number[] };
  labelSeparator?: string;
}

export type Inspection = Awaited<ReturnType<typeof inspect>>;

/** What a file holds, and where it has the columns that a model was trained on. */
export async function inspect(file: File, given: TableOptions, modelFile: File | undefined) {
  // Labelling reports a file that is no model.
  const model = modelFile && (await load<AnyModel>(modelFile).catch(() => undefined));
  const options = { ...given, columnNames: rememberedNames(model) };
  const table = await openTable(file, options);
  return {
    options,
    names: table.columns,
    notices: table.notices,
    sheets: table.workbook?.sheets ?? [],
    sheet: table.workbook?.sheet,
    guess: guessColumns(table),
    recalled: recallColumns(table, model),
    rows: table.sample
      .slice(0, PREVIEW_ROWS)
      .map(({ cells }) => cells.map((cell) => excerpt(cellText(cell)))),
  };
}

export async function readDataset({ file, options, columns, labelSeparator }: Source) {
  const table = await openTable(file, options);
  return { ...(await readExamples(table, columns, { labelSeparator })), unit: table.unit };
}

/** The file's name without its extensions. */
export const baseName = (file: File) => file.name.replace(/(?!^)\.\w+(\.gz)?$/, '');
