import type { ComponentChildren } from 'preact';
import { close, entries, forget, keeping } from '../state/session.js';
import { counted } from '../ui/format.js';

const STATES = {
  kept: 'Kept in this browser',
  saving: 'Saving…',
  full: 'Not kept',
  forbidden: 'Not kept',
};
const CAUSES: Partial<Record<typeof keeping.value, string>> = {
  full: 'This browser’s storage is full, so your latest changes are not kept.',
  forbidden: 'This browser does not let the page store anything, so your work is not kept.',
};

export function StorageProblem() {
  const cause = CAUSES[keeping.value];
  if (!cause) return null;
  return (
    <p class="notes warning" role="alert">
      {cause} You can go on, but download your rows under “Take away” before you close this tab.
    </p>
  );
}

/** Closes the open work, after a warning if that would lose it. */
export function leave() {
  if (!CAUSES[keeping.value] || confirm('This work is not kept. Close it anyway?')) close();
}

function confirmAndForget() {
  const what = counted(Math.max(entries.value.length, 1), 'piece of work', 'pieces of work');
  if (confirm(`Remove the rows, answers and models of ${what} from this browser?`)) void forget();
}

/** Says that the work is stored, and has the control that forgets it. */
export function Keeping({ children }: { children?: ComponentChildren }) {
  return (
    <p class="keeping hint">
      <span data-state={keeping.value}>{STATES[keeping.value]}</span>
      {children}
      <button class="link" onClick={confirmAndForget}>
        Forget everything
      </button>
    </p>
  );
}
