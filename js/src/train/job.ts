import { isIterable, refuse } from '../common/checks.js';
import type { Progress, TrainOptions } from '../types.js';

/** How long the engine may run before the event loop gets a turn. */
const SLICE_MS = 12;
/**
 * The same in work, for a clock that stands still while code runs, as Cloudflare Workers' does.
 * Work is counted in about the microseconds that it takes on a laptop.
 */
const SLICE_WORK = 12_000;
/** The work of one step of the engine. */
export const STEP_WORK = 1000;
/** Reading the clock after less work than this would slow the job. */
const WORK_PER_GLANCE = 100;

/** The work of reading a row, or of predicting it. */
export function workOfRow(row: unknown): number {
  const text = (row as { text?: unknown } | null | undefined)?.text;
  return 10 + (typeof text === 'string' ? text.length >>> 5 : 0);
}

class AbortError extends Error {
  override readonly name = 'AbortError';
  readonly code = 'ABORT_ERR';
}

/** Waits for a new task. `setTimeout` comes last, since browsers delay it by 4 ms or more. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if ('setImmediate' in globalThis) {
      globalThis.setImmediate(resolve);
    } else if (typeof MessageChannel === 'function') {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        resolve();
      };
      port2.postMessage(null);
    } else {
      setTimeout(resolve);
    }
  });
}

/** Paces a long piece of work: it reports progress, heeds the signal, and shares the thread. */
export class Job {
  readonly #options: TrainOptions;
  #sliceEnd = performance.now() + SLICE_MS;
  #work = 0;
  #nextGlance = 0;
  #from = 0;
  #to = 1;
  #progress: Progress = { phase: 'reading', fraction: 0, loss: null };

  constructor({ onProgress, signal }: TrainOptions) {
    this.#options = { onProgress, signal };
    this.#heedSignal();
  }

  /** Counts this much more work as done, and says whether it is time to pause. */
  isDueAfter(work: number): boolean {
    this.#work += work;
    if (this.#work < this.#nextGlance) return false;
    this.#nextGlance = this.#work + WORK_PER_GLANCE;
    return this.#work >= SLICE_WORK || performance.now() >= this.#sliceEnd;
  }

  get phase(): Progress['phase'] {
    return this.#progress.phase;
  }

  /** Makes the fractions of later reports count within this part of the whole. */
  enter(from: number, to: number): void {
    this.#from = from;
    this.#to = to;
  }

  report(phase: Progress['phase'], fraction: number, loss = this.#progress.loss): void {
    const whole = fraction === 1 ? this.#to : this.#from + fraction * (this.#to - this.#from);
    this.#progress = { phase, fraction: Math.max(whole, this.#progress.fraction), loss };
    this.#options.onProgress?.({ ...this.#progress });
    this.#heedSignal();
  }

  async pause(): Promise<void> {
    await nextTask();
    this.#heedSignal();
    this.#sliceEnd = performance.now() + SLICE_MS;
    this.#work = this.#nextGlance = 0;
  }

  /** Calls `visit` for each row. Reading is the first `share` of the present part. */
  async read(rows: unknown, share: number, visit: (row: unknown) => void): Promise<void> {
    const total = Array.isArray(rows) ? rows.length : Infinity;
    let count = 0;
    const rest = () => {
      this.report('reading', share * Math.min(count / total, 1));
      return this.pause();
    };
    this.report('reading', 0);
    if (isIterable(rows)) {
      for (const row of rows) {
        visit(row);
        count++;
        if (this.isDueAfter(workOfRow(row))) await rest();
      }
    } else if (typeof rows === 'object' && rows !== null && Symbol.asyncIterator in rows) {
      await this.#untilAborted(async () => {
        for await (const row of rows as AsyncIterable<unknown>) {
          this.#heedSignal();
          visit(row);
          count++;
          if (this.isDueAfter(workOfRow(row))) await rest();
        }
      });
    } else {
      refuse('BAD_ARGUMENT', 'the examples', 'an array or another iterable of rows', rows);
    }
  }

  /** Rejects as soon as the signal comes, even if `work` is waiting for a row. */
  #untilAborted(work: () => Promise<void>): Promise<void> {
    const { signal } = this.#options;
    return new Promise((resolve, reject) => {
      const abort = () => {
        reject(this.#abortError());
      };
      signal?.addEventListener('abort', abort);
      work()
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener('abort', abort));
    });
  }

  #abortError(): Error {
    return new AbortError('Training was cancelled.', { cause: this.#options.signal?.reason });
  }

  #heedSignal(): void {
    if (this.#options.signal?.aborted) throw this.#abortError();
  }
}
