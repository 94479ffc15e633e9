import { constants, createWriteStream, fstatSync, openSync, rmSync, type Stats } from 'node:fs';
import { access, realpath, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { TextlogitError } from '../common/errors.js';
import { concerning, UsageError } from './errors.js';
import { STANDARD_INPUT } from './input.js';

type Content = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes to standard output no faster than it is read. */
export function print(content: Content): Promise<void> {
  return concerning('standard output', () => pipeline(content, process.stdout));
}

/** Fails before the work rather than after it, and keeps the output from replacing an input. */
export function checkOutput(path: string, inputs: string[]): Promise<void> {
  return concerning(path, async () => {
    if (path === '-')
      throw new UsageError('-o takes a file name. Without -o, predict writes to standard output.');
    const existing = await statOf(path);
    if (existing?.isDirectory() || path.endsWith('/'))
      throw new TextlogitError('BAD_FILE', 'This is a folder. Name a file in it.');
    await access(existing ? path : dirname(path), constants.W_OK);
    if (existing && (await isAmong(existing, inputs)))
      throw new UsageError(`The output would replace the input ${path}. Give -o another name.`);
  });
}

/** Results that are appended to the input would be read again without end. */
export async function checkStandardOutput(input: string): Promise<void> {
  if (await isAmong(fstatSync(process.stdout.fd), [input]))
    throw new UsageError('Standard output goes to the input file. Send it to another.');
}

async function isAmong(file: Stats, inputs: string[]): Promise<boolean> {
  if (!file.isFile()) return false;
  const others = await Promise.all(
    inputs.map(async (input) => (input === STANDARD_INPUT ? fstatSync(0) : statOf(input))),
  );
  return others.some((other) => other?.dev === file.dev && other.ino === file.ino);
}

/** Whatever happens, the path holds either its old content or all of the new. */
export function writeAtomically(path: string, content: Content): Promise<void> {
  return concerning(path, async () => {
    const existing = await statOf(path);
    // A device or a pipe must not be replaced by a file.
    if (existing && !existing.isFile()) return pipeline(content, createWriteStream(path));
    const target = existing ? await realpath(path) : path;
    const draft = join(dirname(target), `.textlogit-${Math.random().toString(36).slice(2)}.tmp`);
    await removingAfterwards(draft, async () => {
      await pipeline(
        content,
        createWriteStream(draft, { fd: openSync(draft, 'wx', existing?.mode), flush: true }),
      );
      await rename(draft, target);
    });
  });
}

function statOf(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

/** Removes the file when the work ends, fails or is stopped by a signal such as Ctrl-C. */
async function removingAfterwards(path: string, work: () => Promise<void>): Promise<void> {
  const cleanUp = (): void => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    rmSync(path, { force: true });
  };
  const stop = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    await work();
  } finally {
    cleanUp();
  }
}
