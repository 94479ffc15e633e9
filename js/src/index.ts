export { crossValidate } from './train/cross-validate.js';
export { TextlogitError, type ErrorCode } from './common/errors.js';
export { fromWeights, load } from './model/load.js';
export { train } from './train/train.js';
export type * from './types.js';
