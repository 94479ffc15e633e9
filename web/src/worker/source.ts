import {
  cellText,
  guessColumns,
  openTable,
  readExamples,
  type TableOptions,
} from 'textlogit/table';
import { excerpt } from '../excerpt.js';

const PREVIEW_ROWS = 3;

/** A file, and the user's choices on how to read it. */
export interface Source {
  file: File;
  options: TableOptions;
  text: number;
  label: number;
  labelSeparator?: string;
}

export const previewCells = (cells: unknown[]) => cells.map((cell) => excerpt(cellText(cell)));

export type Inspection = Awaited<ReturnType<typeof inspect>>;

export async function inspect(file: File, options: TableOptions) {
  const table = await openTable(file, options);
  return {
    columns: table.columns,
    guess: guessColumns(table),
    rows: table.sample.slice(0, PREVIEW_ROWS).map(({ cells }) => previewCells(cells)),
  };
}

export async function readDataset({ file, options, text, label, labelSeparator }: Source) {
  const table = await openTable(file, options);
  return { ...(await readExamples(table, { text, label }, { labelSeparator })), unit: table.unit };
}

/** The file's name without its extensions. */
export const baseName = (file: File) => file.name.replace(/(?!^)\.\w+(\.gz)?$/, '');
