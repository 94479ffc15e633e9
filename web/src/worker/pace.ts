/** How long a job may keep the worker from answering the page. */
const SLICE_MS = 25;
/** A job that ends sooner shows no progress, which would only flicker. */
const QUIET_MS = 400;
const REPORT_MS = 100;

export interface Step {
  name: string;
  /** Undefined while the total is unknown. */
  fraction?: number;
}

/** Lets a long job report its progress, share the worker, and be cancelled. */
export class Pace {
  #nextPause = performance.now() + SLICE_MS;
  #nextReport = performance.now() + QUIET_MS;

  constructor(
    readonly signal = new AbortController().signal,
    readonly onStep?: (step: Step) => void,
    /** The job that goes first: this one waits for it at each pause. */
    readonly urgent?: () => Promise<void>,
  ) {}

  report(step: Step): void {
    if (performance.now() < this.#nextReport || this.signal.aborted) return;
    this.#nextReport = performance.now() + REPORT_MS;
    this.onStep?.(step);
  }

  async breathe(step?: Step): Promise<void> {
    if (step) this.report(step);
    if (performance.now() >= this.#nextPause) {
      await new Promise((resolve) => setTimeout(resolve));
      await this.urgent?.();
      this.#nextPause = performance.now() + SLICE_MS;
    }
    this.signal.throwIfAborted();
  }
}
