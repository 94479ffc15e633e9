// A thread that trains folds until none is left.
import { parentPort, workerData } from 'node:worker_threads';
import { load, splitFolds } from '../index.js';
import type { CrossValidateOptions } from '../types.js';
import type { Examples } from './dataset.js';

export interface FoldTask {
  examples: Examples;
  /** Those that can be copied to a thread. The base and the vectors are opened anew. */
  options: CrossValidateOptions;
  base: Uint8Array | undefined;
  languages: string[];
  /** Shared by all threads: the first fold that none has taken. */
  next: Int32Array;
}

export interface TrainedFold {
  fold: number;
  file: Uint8Array;
}

async function work({ examples, options, base, languages, next }: FoldTask): Promise<void> {
  const folds = await splitFolds(examples, {
    ...options,
    base: base && (await load(base)),
    vectors:
      languages.length > 0 ? await (await import('../vectors.js')).loadVectors(languages) : [],
  });
  for (let fold; (fold = Atomics.add(next, 0, 1)) < folds.count;)
    parentPort?.postMessage({ fold, file: await folds.train(fold) } satisfies TrainedFold);
}

void work(workerData as FoldTask);
