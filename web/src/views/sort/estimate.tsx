import { summary } from '../../state/bench.js';
import { choose, work } from '../../state/session.js';
import { counted, wholePercent } from '../../ui/format.js';
import { LEAST_CHECKS } from '../../work/estimate.js';

export function Estimate() {
  if (!summary.value) return null;
  const { checks, right, share, low, high } = summary.value.estimate;
  return (
    <div class="stack estimate">
      {checks < LEAST_CHECKS ? (
        <p class="hint">
          Not known yet. Every third question is a spot check, and an estimate appears after{' '}
          {counted(LEAST_CHECKS - checks, 'more of them', 'more of them')}.
        </p>
      ) : (
        <>
          <p>
            <b>{wholePercent(share)}</b> likely {wholePercent(low)} to {wholePercent(high)}
          </p>
          <span class="track" aria-hidden="true">
            <span style={{ marginLeft: `${100 * low}%`, width: `${100 * (high - low)}%` }} />
          </span>
          <p class="hint">
            The model had {right} of {checks} spot checks right before you answered. Stop when the
            lower figure is enough for you.
          </p>
        </>
      )}
      <label class="tick">
        <input
          type="checkbox"
          checked={!!work.value!.onlyChance}
          onChange={({ currentTarget }) => choose({ onlyChance: currentTarget.checked })}
        />
        Ask only spot checks
      </label>
    </div>
  );
}
