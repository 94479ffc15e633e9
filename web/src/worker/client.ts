import { type Remote, wrap } from 'comlink';
import type { Jobs } from './main.js';

type Job<T> = (jobs: Remote<Jobs>) => Promise<T>;

/** Runs a job in a new worker, which lives until `signal` aborts. */
export function inWorker<T>(signal: AbortSignal, job: Job<T>): Promise<T> {
  const worker = new Worker(new URL('./main.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  return new Promise((resolve, reject) => {
    worker.onerror = () =>
      reject(new Error('A part of the page could not be loaded. Go online, and reload.'));
    job(wrap<Jobs>(worker)).then(resolve, reject);
  });
}
