import { dot, line, text } from '@observablehq/plot';
import type { Progress } from 'textlogit';
import { counted, rounded } from '../ui/format.js';
import { Chart } from './chart.js';

/** `passes` holds one report for each pass over the rows. */
export function LossCurve({ passes }: { passes: readonly Progress[] }) {
  // A loss that doubles is a new trial, and gets a line of its own.
  let trial = 0;
  const points = passes.map(({ phase, loss }, i) => {
    if (loss! > 2 * (passes[i - 1]?.loss ?? Infinity)) trial++;
    return { phase, pass: i + 1, loss, trial };
  });
  const trials = points.filter(({ phase }) => phase === 'tuning');
  const final = points.filter(({ phase }) => phase !== 'tuning');
  const place = { x: 'pass', y: 'loss' };
  const latest = rounded(passes.at(-1)?.loss ?? 0);
  return (
    <Chart
      description={`Loss curve, at ${latest} after ${counted(passes.length, 'pass', 'passes')}`}
      height={210}
      options={{
        x: { label: 'Pass over the rows', interval: 1, type: 'linear', tickFormat: 'd', inset: 8 },
        y: { label: 'Training loss', grid: true, ticks: 4, zero: true, nice: true, insetTop: 8 },
        marks: [
          line(trials, {
            ...place,
            z: 'trial',
            stroke: 'var(--edge)',
            strokeWidth: 1,
            strokeDasharray: '2 3',
          }),
          dot(trials, { ...place, r: 2.5, stroke: 'var(--edge)', fill: 'var(--card)' }),
          line(final, { ...place, stroke: 'var(--for)', strokeWidth: 2.5 }),
          dot(final, { ...place, r: 3.5, fill: 'var(--for)' }),
          text(final.slice(-1), { ...place, text: () => latest, dy: -16, fontWeight: 600 }),
        ],
      }}
    />
  );
}
