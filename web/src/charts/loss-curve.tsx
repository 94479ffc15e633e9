import { areaY, dot, lineY } from '@observablehq/plot';
import { rounded } from '../ui/format.js';
import { Chart } from './chart.js';

export function LossCurve({ losses }: { losses: readonly number[] }) {
  const x = (_: number, position: number) => position + 1;
  const course = losses.length ? `from ${rounded(losses[0]!)} to ${rounded(losses.at(-1)!)}` : '';
  return (
    <Chart
      description={`Loss curve ${course}`}
      height={200}
      options={{
        x: { label: 'Pass over the rows', interval: 1, type: 'linear', tickFormat: 'd' },
        y: { label: 'Training loss', grid: true, ticks: 4, nice: true },
        marks: [
          areaY(losses, { x, fill: 'var(--for)', fillOpacity: 0.08 }),
          lineY(losses, { x, stroke: 'var(--for)', strokeWidth: 2 }),
          dot(losses, { x, y: (loss: number) => loss, fill: 'var(--for)' }),
        ],
      }}
    />
  );
}
