import { fullEngine } from './engine/full.js';
import { loadInto } from './model/load.js';
import type { AnyModel, Model, ModelSource } from './types.js';

export { TextlogitError, type ErrorCode } from './common/errors.js';
export { crossValidate } from './train/cross-validate.js';
export { splitFolds } from './train/folds.js';
export { fromWeights } from './train/from-weights.js';
export { train } from './train/train.js';
export type * from './types.js';

/** Opens a saved model. For a multi-label one, TypeScript needs `load<MultiLabelModel>`. */
export function load<M extends AnyModel = Model>(source: ModelSource): Promise<M> {
  return loadInto(fullEngine, source) as Promise<M>;
}
