import { dot, line, ruleX, ruleY, text } from '@observablehq/plot';
import { percent, rounded } from '../ui/format.js';
import { Chart } from './chart.js';

interface Props {
  curve: [z: number, probability: number][];
  z: number;
  probability: number;
  label: string;
}

export function SigmoidCurve({ curve, z, probability, label }: Props) {
  const point = [[z, probability]];
  const guide = { stroke: 'var(--muted)', strokeDasharray: '4 4' };
  return (
    <Chart
      description={`The sigmoid curve, with your text at z = ${rounded(z)} and ${percent(probability)}`}
      height={280}
      options={{
        x: { label: 'z' },
        y: { label: `Probability of “${label}”`, domain: [0, 1], ticks: 4, grid: true, inset: 8 },
        marks: [
          ruleX([0], guide),
          ruleY([0.5], guide),
          line(curve, { stroke: 'var(--for)', strokeWidth: 2.5 }),
          dot(point, { r: 7, fill: 'currentColor', stroke: 'var(--card)', strokeWidth: 2 }),
          text(point, {
            text: () => 'your text',
            fontWeight: 600,
            textAnchor: z > 0 ? 'start' : 'end',
            dx: z > 0 ? 6 : -6,
            dy: z > 0 ? 18 : -18,
          }),
        ],
      }}
    />
  );
}
