import { modelEngine } from './engine/small.js';
import { loadInto } from './model/load.js';
import type { AnyModel, Model, ModelSource } from './types.js';

export type { ErrorCode, TextlogitError } from './common/errors.js';
export type * from './types.js';

/** Opens a saved model. For a multi-label one, TypeScript needs `load<MultiLabelModel>`. */
export function load<M extends AnyModel = Model>(source: ModelSource): Promise<M> {
  return loadInto(modelEngine(), source) as Promise<M>;
}
