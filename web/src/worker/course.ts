import { proxy } from 'comlink';
import { loadClassic } from 'textlogit/classic';
import { readDataset, type Source } from './source.js';
import { Tally } from './tally.js';

const STEPS = 1500;
const PLOTTED_WORDS = 20_000;
const CURVE_POINTS = 200;
const LEAST_REACH = 6;

/** Positions among the file's labels, which are ordered commonest first. */
export interface Sides {
  positive: number;
  negative: number;
}

export type Course = Awaited<ReturnType<typeof fitCourse>>;
export type Trace = ReturnType<Course['trace']>;

const dot = (a: number[], b: number[]) => a.reduce((sum, value, i) => sum + value * b[i]!, 0);

/** The course method on the rows of two labels: by default the two commonest. */
export async function fitCourse(source: Source, chosen: Sides | undefined) {
  const [classic, data] = await Promise.all([loadClassic(), readDataset(source)]);
  if (data.multiLabel) throw new Error('This method needs exactly one label in each row.');
  const labels = new Tally(data.examples.map(({ label }) => label))
    .commonestFirst()
    .map(([label]) => label);
  if (labels.length < 2) throw new Error('This method needs two labels, but the column has one.');
  // As in the library, the label that sorts last is the positive one.
  const last = Number(labels[1]! > labels[0]!);
  const sides = chosen ?? { positive: last, negative: 1 - last };
  const [positive, negative] = [labels[sides.positive], labels[sides.negative]];

  const rows = data.examples.filter(({ label }) => label === positive || label === negative);
  const texts = rows.map(({ text }) => text ?? '');
  const y = rows.map(({ label }) => Number(label === positive));
  const freqs = classic.buildFreqs(texts, y);
  const X = texts.map((text) => classic.extractFeatures(text, freqs));
  // The loss curves by at most mean ‖x‖² / 4, so its inverse is a safe rate for counts of any size.
  const rate = (4 * X.length) / X.reduce((sum, x) => sum + dot(x, x), 0);
  const { theta, cost } = classic.gradientDescent(X, y, [0, 0, 0], rate, STEPS);

  const stems = new Tally(texts.flatMap((text) => classic.processTweet(text))).commonestFirst();
  return proxy({
    summary: {
      labels: labels.map(String),
      sides,
      positive: String(positive),
      negative: String(negative),
      rows: rows.length,
      notices: data.notices,
      stems: stems.length,
      words: freqs.counts(stems.slice(0, PLOTTED_WORDS).map(([stem]) => stem)),
      steps: STEPS,
      theta,
      cost,
    },

    /** A text at each step of the method. */
    trace(text: string) {
      const tokens = classic.processTweet(text);
      const features = classic.extractFeatures(text, freqs);
      const z = dot(theta, features);
      const reach = Math.max(LEAST_REACH, 1.5 * Math.abs(z));
      const curve = Array.from({ length: CURVE_POINTS + 1 }, (_, i): [number, number] => {
        const x = reach * ((2 * i) / CURVE_POINTS - 1);
        return [x, classic.sigmoid(x)];
      });
      const counts = freqs.counts(new Set(tokens));
      return { tokens, counts, features, z, probability: classic.sigmoid(z), curve };
    },
  });
}
