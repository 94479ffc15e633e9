// A file's labelled rows, for training and testing.
import { locating } from '../table/places.js';
import { type Dataset, readExamples } from '../table/rows/examples.js';
import type { Table } from '../table/types.js';
import type { AnyModel, Example, MultiLabelExample } from '../types.js';
import { chooseColumns } from './columns.js';
import { concerning } from './errors.js';
import { type InputFlags, inputName, openInput } from './input.js';
import { showNotices, showProgress } from './terminal.js';

export type Examples = (Example | MultiLabelExample)[];
export type FileDataset = Dataset & { path: string; unit: Table['unit'] };

/** The labels take the spellings of `model`, which is to be tested or continued from. */
export function readDataset(
  path: string,
  flags: InputFlags,
  { model, isTest }: { model: AnyModel | undefined; isTest?: boolean },
): Promise<FileDataset> {
  return concerning(inputName(path), async () => {
    const table = await openInput(path, flags, { model });
    showProgress('reading');
    const columns = chooseColumns(table, flags, model);
    const { labelSeparator } = flags;
    const dataset = await readExamples(table, columns, { model, isTest, labelSeparator });
    showNotices(dataset.notices);
    return { ...dataset, path, unit: table.unit };
  });
}

/** Hands the examples to the library, and gives the file and line of any that it refuses. */
export function withExamples<Result>(
  dataset: FileDataset,
  work: (examples: Examples) => Result | Promise<Result>,
): Promise<Result> {
  return concerning(inputName(dataset.path), async () => {
    try {
      return await work(dataset.examples);
    } catch (error) {
      throw locating(error, dataset.unit, dataset.places);
    }
  });
}
