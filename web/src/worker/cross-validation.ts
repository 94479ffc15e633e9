// Shares the folds of a cross-validation among workers. This runs on the page's own thread.
import { proxy } from 'comlink';
import type { Work } from '../work/work.js';
import { inWorker } from './client.js';
import type { Validation } from './validation.js';

const FOLDS = 5;
/** A smaller file is done before more workers have started. */
const LEAST_BYTES = 15_000;
/** Each worker holds the rows and a training, so all together read no more than this. */
const MOST_BYTES = 30_000_000;

function workersFor({ source: { file } }: Work): number {
  if (file.size < LEAST_BYTES) return 1;
  return Math.min(FOLDS, navigator.hardwareConcurrency, Math.ceil(MOST_BYTES / file.size));
}

/** The workers live until `signal` aborts. The report is the same on any number of them. */
export async function crossValidateInWorkers(
  work: Work,
  signal: AbortSignal,
  onFraction: (fraction: number) => void,
): Promise<Validation> {
  const done: number[] = [];
  const files: Uint8Array[] = [];
  let next = 0;
  const onProgress = proxy((fold: number, share: number) => {
    done[fold] = share;
    onFraction(done.reduce((sum, part) => sum + part, 0) / FOLDS);
  });
  const trainFolds = () =>
    inWorker(signal, async (jobs) => {
      const folds = await jobs.openFolds(work, onProgress);
      const count = await folds.count;
      for (let fold; (fold = next++) < count;) files[fold] = await folds.train(fold);
      return folds;
    });
  const [first] = await Promise.all(Array.from({ length: workersFor(work) }, trainFolds));
  return first!.report(files);
}
