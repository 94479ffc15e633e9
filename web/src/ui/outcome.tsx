import type { ComponentChildren } from 'preact';
import type { Async } from './use-async.js';

export const Problem = ({ children }: { children: ComponentChildren }) => (
  <p class="problem" role="alert">
    {children}
  </p>
);

interface Props<T> {
  of: Async<T>;
  /** Shown while work is pending. Without it, the previous result stays in view. */
  waiting?: string;
  children?: (value: T) => ComponentChildren;
}

/** The result of asynchronous work, or the reason that there is none. */
export function Outcome<T>({ of: { value, error, pending }, waiting, children }: Props<T>) {
  if (error) return <Problem>{error.message}</Problem>;
  if (pending && waiting) {
    return (
      <p class="waiting" role="status">
        {waiting}
      </p>
    );
  }
  return <>{value !== undefined && children?.(value)}</>;
}
