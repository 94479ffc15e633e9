// Cross-validation on several threads. Each takes the next fold that none has taken, and this one
// judges them in order, so the report is the same on any number.
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { splitFolds } from '../index.js';
import type { CrossValidateOptions } from '../types.js';
import type { Examples } from './dataset.js';
import type { FoldTask, TrainedFold } from './fold-worker.js';
import type { AnyReport } from './report.js';

/** What a thread may need for a large training, with room to spare. */
const BYTES_A_THREAD = 2e9;
/** A job that ends sooner is not worth the start of a thread. */
const PATIENCE_MS = 200;

/** With `threads` given, they start at once. Otherwise the machine and the job decide. */
export async function crossValidateInThreads(
  examples: Examples,
  options: CrossValidateOptions,
  threads?: number,
): Promise<{ report: AnyReport; folds: number }> {
  const folds = await splitFolds(examples, options);
  const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const files = new Map<number, Uint8Array>();
  const workers = new Set<Worker>();
  let wake: (() => void) | undefined;

  const startWorkers = (): void => {
    const wanted = Math.min((threads ?? usualThreads()) - 1, folds.count - Atomics.load(next, 0));
    while (workers.size < wanted) {
      const workerData = taskOf(examples, options, next);
      const worker = new Worker(join(__dirname, 'fold-worker.js'), { workerData });
      workers.add(worker);
      worker.on('message', ({ fold, file }: TrainedFold) => {
        files.set(fold, file);
        wake?.();
      });
      // The fold of a worker that fails is trained here, which gives the error if there is one.
      worker.on('error', () => undefined);
      worker.on('exit', () => {
        workers.delete(worker);
        wake?.();
      });
    }
  };

  const fileOf = async (fold: number): Promise<Uint8Array> => {
    for (;;) {
      const file = files.get(fold);
      if (files.delete(fold) && file) return file;
      const free = Atomics.add(next, 0, 1);
      if (free < folds.count) files.set(free, await folds.train(free));
      else if (workers.size === 0) return folds.train(fold);
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  };

  const timer = setTimeout(startWorkers, threads === undefined ? PATIENCE_MS : 0);
  try {
    return { report: await folds.report(fileOf), folds: folds.count };
  } finally {
    clearTimeout(timer);
    for (const worker of workers) void worker.terminate();
    folds.dispose();
  }
}

function usualThreads(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.min(availableParallelism(), Math.ceil(memory / BYTES_A_THREAD));
}

function taskOf(examples: Examples, options: CrossValidateOptions, next: Int32Array): FoldTask {
  const { base, vectors = [], ...rest } = options;
  return {
    examples,
    options: { ...rest, onProgress: undefined },
    base: base?.save(),
    languages: [vectors].flat().map(({ language }) => language),
    next,
  };
}
