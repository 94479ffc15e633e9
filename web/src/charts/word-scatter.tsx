import { dot, line, pointer, text, tip } from '@observablehq/plot';
import { useMemo } from 'preact/hooks';
import type { WordCounts } from 'textlogit/classic';
import { excerpt } from 'textlogit/table';
import { Chart, MARGINS } from './chart.js';

const MOST_TICKS = 8;
const HEIGHT = 420;
const INSET = 30;
const LINE_POINTS = 60;
/** A caption's room, in pixels. */
const CAPTION = { perCharacter: 7.5, height: 15, offset: 19 };

interface Props {
  words: readonly WordCounts[];
  /** The words to name on the chart. */
  named: readonly WordCounts[];
  /** Of the bias, and of the counts under each label. */
  weights: readonly number[];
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

const caption = (length: number) => (point: Point) => excerpt(point.words.join(', '), length);

/** Gives each caption room above or below its point, and leaves out those for which there is none. */
function placeCaptions(points: Point[], top: number, width: number) {
  const scale = (value: number, length: number) =>
    ((length - 2 * INSET) * Math.log(value)) / Math.log(top);
  const placed: (Point & { dy: number; across: number; down: number; reach: number })[] = [];
  for (const point of points) {
    const across = scale(point.x, width - MARGINS.marginLeft - MARGINS.marginRight);
    const level = -scale(point.y, HEIGHT - MARGINS.marginTop - MARGINS.marginBottom);
    const reach = (CAPTION.perCharacter * caption(14)(point).length) / 2;
    const dy = [-CAPTION.offset, CAPTION.offset].find((dy) =>
      placed.every(
        (other) =>
          Math.abs(other.across - across) > other.reach + reach ||
          Math.abs(other.down - level - dy) > CAPTION.height,
      ),
    );
    if (dy) placed.push({ ...point, dy, across, down: level + dy, reach });
  }
  return placed;
}

export function WordScatter({ words, named, weights, positive, negative }: Props) {
  const points = useMemo(() => toPoints(words), [words]);
  const [, forward = 0, backward = 0] = weights;
  const pull = ({ x, y }: Point) => forward * (x - 1) + backward * (y - 1);
  const lean = (point: Point) =>
    Math.abs(pull(point)) < 1e-9
      ? 'var(--edge)'
      : pull(point) > 0
        ? 'var(--for)'
        : 'var(--against)';
  const namedPoints = toPoints(named).sort((a, b) => Math.abs(pull(b)) - Math.abs(pull(a)));
  const top = 1.25 * Math.max(2, ...points.flatMap(({ x, y }) => [x, y]));
  const axis = {
    type: 'log',
    domain: [1, top],
    inset: INSET,
    grid: true,
    ticks: logTicks(top),
    tickFormat: (count: number) => String(count),
  } as const;
  const place = { x: 'x', y: 'y' };
  const balance = Array.from({ length: LINE_POINTS + 1 }, (_, i) => top ** (i / LINE_POINTS))
    .map((x) => [x, 1 - (forward / backward) * (x - 1)] as const)
    .filter(([, y]) => y >= 1 && y <= top);
  return (
    <Chart
      description={`Scatter plot of each word's count under ${positive} against its count under ${negative}. The table before it has the counts of your text.`}
      height={HEIGHT}
      options={(width) => ({
        x: { ...axis, label: `Count under “${positive}” + 1` },
        y: { ...axis, label: `Count under “${negative}” + 1` },
        color: { type: 'identity' },
        r: { type: 'log', domain: [1, 100], range: [4, 9], clamp: true },
        marks: [
          line(balance, { stroke: 'var(--muted)', strokeDasharray: '4 4', strokeWidth: 1 }),
          dot(points, {
            ...place,
            r: (point: Point) => point.words.length,
            fill: lean,
            fillOpacity: 0.5,
          }),
          dot(namedPoints, { ...place, r: 10, stroke: 'currentColor' }),
          ...[-CAPTION.offset, CAPTION.offset].map((dy) =>
            text(
              placeCaptions(namedPoints, top, width).filter((it) => it.dy === dy),
              {
                ...place,
                text: caption(14),
                dy,
                fontWeight: 600,
                fill: 'currentColor',
                stroke: 'var(--card)',
              },
            ),
          ),
          tip(points, pointer({ ...place, title: caption(120) })),
        ],
      })}
    />
  );
}
