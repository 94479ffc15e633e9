import { proxy } from 'comlink';
import type { Example } from 'textlogit';
import { loadClassic } from 'textlogit/classic';
import { lessonOf, type Work } from '../work/work.js';
import { CorpusReader } from './corpus.js';
import { Given } from './given.js';
import { Pace } from './pace.js';
import { type Query, selectRows } from './query.js';
import { Sorting } from './sorting.js';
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
export async function fitCourse(work: Work, chosen: Sides | undefined) {
  const corpus = await new CorpusReader().read(work, new Pace());
  if (!corpus) throw new Error('Choose the columns in the workbench first.');
  if (corpus.multiLabel) throw new Error('This method needs exactly one label in each row.');
  const classic = await loadClassic();
  const given = new Given(corpus, lessonOf(work));
  const examples = given.examples() as Example[];
  const labels = new Tally(examples.map(({ label }) => label))
    .commonestFirst()
    .map(([label]) => label);
  if (labels.length < 2) throw new Error('This method needs labelled rows of two labels.');
  // As in the library, the label that sorts last is the positive one.
  const last = Number(labels[1]! > labels[0]!);
  const sides = chosen ?? { positive: last, negative: 1 - last };
  const [positive, negative] = [labels[sides.positive], labels[sides.negative]];

  const rows = examples.filter(({ label }) => label === positive || label === negative);
  const texts = rows.map(({ text }) => text ?? '');
  const y = rows.map(({ label }) => Number(label === positive));
  const freqs = classic.buildFreqs(texts, y);
  const X = texts.map((text) => classic.extractFeatures(text, freqs));
  // The loss curves by at most mean ‖x‖² / 4, so its inverse is a safe rate for counts of any size.
  const rate = (4 * X.length) / X.reduce((sum, x) => sum + dot(x, x), 0);
  const { theta, cost } = classic.gradientDescent(X, y, [0, 0, 0], rate, STEPS);

  const stems = new Tally(texts.flatMap((text) => classic.processTweet(text))).commonestFirst();
  const sorting = new Sorting(given);
  return proxy({
    select: (query: Query) => selectRows(sorting, query),
    views: (shown: number[]) => shown.map((row) => sorting.view(row)),
    detail: (row: number) => sorting.detail(row),

    summary: {
      labels: labels.map(String),
      sides,
      positive: String(positive),
      negative: String(negative),
      rows: rows.length,
      leftOut: examples.length - rows.length,
      table: sorting.summary(),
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
