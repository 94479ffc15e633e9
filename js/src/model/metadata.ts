// The user's own notes on a model, which its file holds as JSON.

import { isRecord } from '../common/checks.js';
import { TextlogitError } from '../common/errors.js';
import type { Metadata } from '../types.js';

export function encodeMetadata(metadata: Metadata | undefined): string {
  try {
    return metadata ? JSON.stringify(metadata) : '';
  } catch (cause) {
    const message = `Expected the option metadata to be fit for JSON (${String(cause)}).`;
    throw new TextlogitError('BAD_OPTION', message, { cause });
  }
}

export function decodeMetadata(json: string): Metadata | undefined {
  return json === '' ? undefined : parseStored('metadata', () => JSON.parse(json), isRecord);
}

/** Parses a part of a model file that the engine stores and does not read. */
export function parseStored<Value>(
  name: string,
  parse: () => unknown,
  isSound: (value: unknown) => value is Value,
): Value {
  let cause: unknown;
  try {
    const value = parse();
    if (isSound(value)) return value;
  } catch (error) {
    cause = error;
  }
  const message = `The model file is damaged: its ${name} cannot be read.`;
  throw new TextlogitError('DAMAGED_MODEL', message, { cause });
}
