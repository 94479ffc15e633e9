// One model of each kind, with the rows that it was trained on.

import { train } from 'textlogit';
import { seeded, taggedRows, times, topicRows, topics } from './library.js';

const rows = topicRows(90);
const pairs = topicRows(60, { labels: ['food', 'music'] });
const random = seeded(3);

const named = rows.map(({ text, label }) => ({
  text,
  label,
  features: { [`near ${label}`]: 1 + random(), noise: random() },
}));
const vectors = rows.map(({ label }, i) => ({
  label,
  features: Float32Array.from(times(12, (k) => random() + (k % 3 === i % 3 ? 1 : 0))),
}));

const recipes = {
  'two labels': [pairs],
  'three labels': [rows],
  'multi-label': [taggedRows(96)],
  // The preset's own rate suits thousands of rows. On these it leaves every probability at 0.5.
  classic: [pairs, { preset: 'classic', gradientDescent: { learningRate: 1e-3 } }],
  'Naive Bayes': [rows, { naiveBayes: true }],
  L1: [rows, { l1Ratio: 1, C: 10 }],
  'lexicons and scopes': [rows, { lexicons: topics, negation: true, contrast: true }],
  'folded lexicons': [rows, { lexicons: topics, foldLexicons: true }],
  'text and named features': [named],
  'named features': [named.map(({ features, label }) => ({ features, label }))],
  vectors: [vectors],
};

export const kinds = await Promise.all(
  Object.entries(recipes).map(async ([name, [rows, options]]) => ({
    name,
    rows,
    model: await train(rows, options),
  })),
);
