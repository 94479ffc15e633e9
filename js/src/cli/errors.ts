// Puts failures in the terms of the command line: paths, lines and flags.
import { getSystemErrorMap } from 'node:util';
import { type ErrorCode, TextlogitError } from '../common/errors.js';

/** The command needs other flags. */
export class UsageError extends Error {}

const HINTS: Partial<Record<ErrorCode, string>> = {
  BAD_ENCODING: ' Or name its encoding, as in --encoding windows-1252.',
  NOT_A_MODEL: ' "textlogit train" writes such a file.',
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
      if (cause instanceof FileError || cause.code === 'BAD_OPTION') throw cause;
      throw new FileError(cause.code, `${name}: ${cause.message}${HINTS[cause.code] ?? ''}`, {
        cause,
      });
    }
    const { code, errno } = cause as NodeJS.ErrnoException;
    if (errno === undefined || code === 'EPIPE') throw cause;
    const reason = getSystemErrorMap().get(errno)?.[1] ?? String(code);
    throw new FileError('BAD_FILE', `${name}: ${reason}.`, { cause });
  }
}

/** The message, with the library's options, such as `maxBytes`, under the names of their flags. */
export function messageOf(error: TextlogitError | UsageError): string {
  const isAboutOptions = 'code' in error && ['BAD_OPTION', 'SIZE_TOO_SMALL'].includes(error.code);
  if (!isAboutOptions) return error.message;
  // What stands in quotes is the user's own.
  return error.message.replace(/"[^"]*"|\b[a-z\d]+[A-Z][a-z]+\b/g, (found) =>
    found.startsWith('"') ? found : `--${found.replace(/[A-Z]/, '-$&').toLowerCase()}`,
  );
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
