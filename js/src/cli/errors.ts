// Puts failures in the terms of the command line: paths, lines and flags.
import { getSystemErrorMap } from 'node:util';
import { TextlogitError } from '../common/errors.js';

/** The command needs other flags. */
export class UsageError extends Error {}

/** The command did its work, and the result is not good enough. */
export class FailedCheck extends Error {}

export function isBadOption(error: unknown): boolean {
  return error instanceof TextlogitError && error.code === 'BAD_OPTION';
}

/** What to add to a failure that has this code, or that this option would mend. */
const HINTS: Partial<Record<string, string>> = {
  NOT_A_MODEL: ' "textlogit train" writes such a file.',
  encoding: ' Or name its encoding, as in --encoding windows-1252.',
  quotes: ' Or read all quotes as text, with --no-quotes.',
};

/** Does some work on a file, and names the file if that fails. */
export async function concerning<Result>(
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof TextlogitError) {
      if (cause instanceof FileError || isBadOption(cause)) throw cause;
      throw new FileError(cause.code, `${name}: ${messageOf(cause)}`, { cause });
    }
    const { code, errno } = cause as NodeJS.ErrnoException;
    if (errno === undefined || code === 'EPIPE') throw cause;
    const reason = getSystemErrorMap().get(errno)?.[1] ?? String(code);
    throw new FileError('BAD_FILE', `${name}: ${reason}.`, { cause });
  }
}

/** The message, with a flag for each of the library's options that bear on it. */
export function messageOf(error: Error): string {
  if (!(error instanceof TextlogitError)) return error.message;
  let message = error.message;
  for (const option of error.options ?? []) {
    const hint = HINTS[option];
    message = hint ? message + hint : message.replace(option, flagOf(option));
  }
  return error instanceof FileError ? message : message + (HINTS[error.code] ?? '');
}

/** "--max-bytes" for `maxBytes`. */
function flagOf(option: string): string {
  return option.length === 1 ? `-${option}` : `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}

/** A failure that already names its file. */
class FileError extends TextlogitError {}

/** `concerning` for a stream, whose failures arise in the code that reads it. */
export async function* streamConcerning<Item>(
  name: string,
  items: AsyncIterable<Item>,
): AsyncGenerator<Item> {
  const iterator = items[Symbol.asyncIterator]();
  for (;;) {
    const next = await concerning(name, () => iterator.next());
    if (next.done) return;
    yield next.value;
  }
}
