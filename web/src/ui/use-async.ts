import { useEffect, useRef, useState } from 'preact/hooks';
import { useShown } from './pane.js';

export interface Async<T> {
  /** The latest result. It stays while a newer one is pending. */
  value?: T;
  error?: Error;
  pending: boolean;
}

/** The value, or while `holds` the last one before. */
export function useHeld<T>(value: T, holds: boolean): T {
  const held = useRef(value);
  if (!holds) held.current = value;
  return held.current;
}

/** Runs `start` whenever `inputs` change, and aborts the run before it. A hidden pane waits. */
export function useAsync<T>(
  start: (signal: AbortSignal) => Promise<T> | undefined,
  inputs: unknown[],
): Async<T> {
  const [state, setState] = useState<Async<T>>({ pending: false });
  useEffect(
    () => {
      const run = new AbortController();
      const settle = (outcome: Async<T>) => run.signal.aborted || setState(outcome);
      const running = start(run.signal);
      setState(({ value }) => (running ? { value, pending: true } : { pending: false }));
      running?.then(
        (value) => settle({ value, pending: false }),
        (error: Error) => settle({ error, pending: false }),
      );
      return () => run.abort();
    },
    useHeld(inputs, !useShown()),
  );
  return state;
}

/** Work that the user starts. A failure leaves the last result. */
export function useAction<Input extends unknown[], T>(act: (...input: Input) => Promise<T>) {
  const [state, setState] = useState<Async<T>>({ pending: false });
  const run = (...input: Input) => {
    setState(({ value }) => ({ value, pending: true }));
    act(...input).then(
      (value) => setState({ value, pending: false }),
      (error: Error) => setState(({ value }) => ({ value, error, pending: false })),
    );
  };
  return [run, state] as const;
}
