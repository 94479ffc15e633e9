// A file's labelled rows, for training and testing.
import { type Dataset, readExamples } from '../table/examples.js';
import { locating } from '../table/inputs.js';
import type { Table } from '../table/types.js';
import type { AnyModel, Example, MultiLabelExample } from '../types.js';
import { concerning } from './errors.js';
import {
  chooseLabelColumn,
  chooseTextColumn,
  type InputFlags,
  inputName,
  openInput,
} from './input.js';
import { showNotices, showProgress } from './terminal.js';

export type FileDataset = Dataset & { path: string; unit: Table['unit'] };

/** The labels take the spellings of `model`. */
export function readDataset(
  path: string,
  flags: InputFlags,
  model: AnyModel | undefined,
): Promise<FileDataset> {
  return concerning(inputName(path), async () => {
    const table = await openInput(path, flags, { labelled: true });
    showProgress('reading');
    const label = chooseLabelColumn(table, flags);
    const text = chooseTextColumn(table, flags);
    const dataset = await readExamples(
      table,
      { text, label },
      { model, labelSeparator: flags.labelSeparator },
    );
    showNotices(dataset.notices);
    return { ...dataset, path, unit: table.unit };
  });
}

/** Hands the examples to the library, and gives the file and line of any that it refuses. */
export function withExamples<Result>(
  dataset: FileDataset,
  work: (examples: (Example | MultiLabelExample)[]) => Result | Promise<Result>,
): Promise<Result> {
  return concerning(inputName(dataset.path), async () => {
    try {
      return await work(dataset.examples);
    } catch (error) {
      throw locating(error, dataset.unit, dataset.positions);
    }
  });
}
