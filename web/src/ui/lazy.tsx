import type { ComponentType } from 'preact';
import { useAsync } from './use-async.js';

/** A view whose code is fetched on the first visit. */
export function Lazy({ load }: { load: () => Promise<{ default: ComponentType }> }) {
  const { value, error } = useAsync(load, []);
  if (value) return <value.default />;
  return error ? (
    <p class="problem" role="alert">
      This part of the page had not arrived when the connection was lost. Go online, and{' '}
      <button class="link" onClick={() => location.reload()}>
        reload
      </button>
      .
    </p>
  ) : (
    <p class="waiting" role="status">
      Loading…
    </p>
  );
}
