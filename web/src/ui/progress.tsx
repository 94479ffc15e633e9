import type { Step } from '../worker/pace.js';

export function Progress({ name, fraction, onCancel }: Step & { onCancel: () => void }) {
  return (
    <div class="progress">
      <span>{name}…</span>
      <progress key={fraction === undefined} aria-label={name} value={fraction} />
      <button class="small" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}
