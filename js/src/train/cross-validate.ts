import { splitFolds } from './folds.js';
import type {
  CrossValidateOptions,
  Example,
  Label,
  MultiLabelExample,
  MultiLabelReport,
  Report,
  Rows,
} from '../types.js';

/** Estimates how well `train` does on new rows. Each row is judged by a model that never saw it. */
export function crossValidate<L extends Label, F extends Label = never>(
  examples: Rows<Example<L>>,
  options?: CrossValidateOptions & { fallbackLabel?: F },
): Promise<Report<L | F>>;
export function crossValidate<L extends Label, F extends Label = never>(
  examples: Rows<MultiLabelExample<L>>,
  options?: CrossValidateOptions & { fallbackLabel?: F },
): Promise<MultiLabelReport<L | F>>;
export function crossValidate(
  examples: Rows<Example | MultiLabelExample>,
  options?: CrossValidateOptions,
): Promise<Report | MultiLabelReport>;
export async function crossValidate(
  examples: Rows<Example | MultiLabelExample>,
  options?: CrossValidateOptions,
): Promise<Report | MultiLabelReport> {
  const folds = await splitFolds(examples, options);
  try {
    return await folds.report();
  } finally {
    folds.dispose();
  }
}
