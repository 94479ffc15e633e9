export type ErrorCode =
  | 'BAD_ARGUMENT'
  | 'BAD_ENCODING'
  | 'BAD_EXAMPLE'
  | 'BAD_FILE'
  | 'BAD_INPUT'
  | 'BAD_OPTION'
  | 'DAMAGED_MODEL'
  | 'DAMAGED_VECTORS'
  | 'DISPOSED'
  | 'DIVERGED'
  | 'FETCH_FAILED'
  | 'LIMIT_EXCEEDED'
  | 'NEWER_FORMAT'
  | 'NO_EXAMPLES'
  | 'NOT_A_MODEL'
  | 'ONE_LABEL'
  | 'OUT_OF_MEMORY'
  | 'SIZE_TOO_SMALL'
  | 'WASM_UNAVAILABLE';

interface Details {
  cause?: unknown;
  row?: number;
  options?: readonly string[];
  smallestBytes?: number;
}

/** Every failure of the library. `code` is stable; the message is for people. */
export class TextlogitError extends Error {
  override readonly name = 'TextlogitError';
  readonly code: ErrorCode;
  /** The position of the row at fault, counted from 0. `cause` then has the fault alone. */
  declare readonly row?: number;
  /** The names of the options that are at fault, or that would help. */
  declare readonly options?: readonly string[];
  /** With `SIZE_TOO_SMALL`, the least `maxBytes` that works. */
  declare readonly smallestBytes?: number;

  constructor(code: ErrorCode, message: string, { cause, ...details }: Details = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    Object.assign(this, details);
  }
}
