import { useEffect, useState } from 'preact/hooks';

export interface Async<T> {
  /** The latest result. It stays while a newer one is pending. */
  value?: T;
  error?: Error;
  pending: boolean;
}

/** Runs `start` whenever `inputs` change, and aborts the run before it. */
export function useAsync<T>(
  start: (signal: AbortSignal) => Promise<T> | undefined,
  inputs: unknown[],
): Async<T> {
  const [state, setState] = useState<Async<T>>({ pending: false });
  useEffect(() => {
    const run = new AbortController();
    const settle = (outcome: Async<T>) => run.signal.aborted || setState(outcome);
    const running = start(run.signal);
    setState(({ value }) => (running ? { value, pending: true } : { pending: false }));
    running?.then(
      (value) => settle({ value, pending: false }),
      (error: Error) => settle({ error, pending: false }),
    );
    return () => run.abort();
  }, inputs);
  return state;
}
