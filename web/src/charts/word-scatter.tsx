import { dot, line, pointer, text, tip } from '@observablehq/plot';
import { useMemo } from 'preact/hooks';
import type { WordCounts } from 'textlogit/classic';
import { excerpt } from 'textlogit/table';
import { Chart } from './chart.js';

const MOST_TICKS = 8;

interface Props {
  words: readonly WordCounts[];
  /** The words to name on the chart. */
  named: readonly WordCounts[];
  positive: string;
  negative: string;
}

interface Point {
  x: number;
  y: number;
  words: string[];
}

/** Words with equal counts share a point. Adding one gives zero a place on a logarithmic axis. */
function toPoints(words: readonly WordCounts[]): Point[] {
  const points = new Map<string, Point>();
  for (const { word, positive, negative } of words) {
    const key = `${positive} ${negative}`;
    const point = points.get(key) ?? { x: positive + 1, y: negative + 1, words: [] };
    point.words.push(word);
    points.set(key, point);
  }
  return [...points.values()];
}

/** 1, 2, 5, 10, 20 and so on up to `top`; only the powers of ten where those would crowd. */
function logTicks(top: number): number[] {
  const powers = Array.from({ length: Math.log10(top) + 1 }, (_, exponent) => 10 ** exponent);
  const fine = powers.flatMap((power) => [power, 2 * power, 5 * power]).filter((t) => t <= top);
  return fine.length <= MOST_TICKS ? fine : powers;
}

const lean = ({ x, y }: Point) =>
  x === y ? 'var(--edge)' : x > y ? 'var(--for)' : 'var(--against)';

export function WordScatter({ words, named, positive, negative }: Props) {
  const points = useMemo(() => toPoints(words), [words]);
  const namedPoints = toPoints(named).sort((a, b) => a.y - b.y || a.x - b.x);
  const top = 1.25 * Math.max(2, ...points.flatMap(({ x, y }) => [x, y]));
  const axis = {
    type: 'log',
    domain: [1, top],
    inset: 30,
    grid: true,
    ticks: logTicks(top),
    tickFormat: (count: number) => String(count),
  } as const;
  const place = { x: 'x', y: 'y' };
  const caption = (length: number) => (point: Point) => excerpt(point.words.join(', '), length);
  return (
    <Chart
      description={`Scatter plot of each word's count under ${positive} against its count under ${negative}. Words below the diagonal lean towards ${positive}.`}
      height={420}
      options={{
        x: { ...axis, label: `Count under “${positive}” + 1` },
        y: { ...axis, label: `Count under “${negative}” + 1` },
        color: { type: 'identity' },
        r: { type: 'log', domain: [1, 100], range: [4, 9], clamp: true },
        marks: [
          line(
            [
              [1, 1],
              [top, top],
            ],
            { stroke: 'var(--muted)', strokeDasharray: '4 4', strokeWidth: 1 },
          ),
          text([[top, top]], { text: () => 'neutral', dy: -10, fill: 'var(--muted)' }),
          dot(points, {
            ...place,
            r: (point: Point) => point.words.length,
            fill: lean,
            fillOpacity: 0.5,
          }),
          dot(namedPoints, { ...place, r: 10, stroke: 'currentColor' }),
          // Neighbours take turns above and below, so that their captions keep apart.
          ...[-19, 19].map((dy, turn) =>
            text(
              namedPoints.filter((_, i) => i % 2 === turn),
              {
                ...place,
                text: caption(20),
                dy,
                fontWeight: 600,
                fill: 'currentColor',
                stroke: 'var(--card)',
              },
            ),
          ),
          tip(points, pointer({ ...place, title: caption(120) })),
        ],
      }}
    />
  );
}
