export { crossValidate } from './cross-validate.js';
export { TextlogitError, type ErrorCode } from './errors.js';
export { fromWeights, load } from './load.js';
export { train } from './train.js';
export type * from './types.js';
