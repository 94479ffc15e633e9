// Every tokenizer × kind of features × solver × kind of labels, and each as a base model.

import { test } from 'node:test';
import { train } from 'textlogit';
import {
  assertAtLeast,
  assertExplained,
  assertRefused,
  assertRoundTrip,
  taggedRows,
  topicRows,
  topics,
} from '../support/library.js';

const noNgrams = { wordNgrams: false, charNgrams: false };
const countsIn = (text) =>
  Object.values(topics).map((words) => text.split(' ').filter((w) => words.includes(w)).length);

/** The options, and how a row's features follow from its text. */
const featureKinds = {
  'n-grams': [{}],
  'stemmed words with scopes': [
    { wordNgrams: [1, 3], charNgrams: false, stem: true, stopWords: true, negation: true },
  ],
  characters: [{ wordNgrams: false, charNgrams: [2, 4] }],
  'class counts': [{ classCounts: true }],
  lexicons: [{ ...noNgrams, lexicons: topics }],
  'folded lexicons': [{ lexicons: topics, foldLexicons: true }],
  'named features': [noNgrams, (text) => ({ ...countsIn(text) })],
  'text and vectors': [{}, countsIn],
};

const solvers = {
  default: {},
  L2: { C: 10, classWeight: 'balanced' },
  L1: { l1Ratio: 1 },
  'elastic net': { C: 10, l1Ratio: 0.5 },
  'mini-batch descent': { gradientDescent: { learningRate: 0.05, batchSize: 4 }, C: 100 },
  'Naive Bayes': { naiveBayes: true },
};

const labelKinds = {
  two: topicRows(24, { labels: ['food', 'sport'] }),
  three: topicRows(42),
  several: taggedRows(32),
};

const codeWords = { food: 'zzqj', music: 'vvxk', sport: 'wwyq' };

/** The top label is judged on rows that have one. Guessing gets at most 4 in 7. */
function topAccuracy(model, rows) {
  const report = model.evaluate(rows.filter(({ labels }) => labels?.length !== 0));
  return report.precisionAtOne ?? report.accuracy;
}

async function assertWorks(rows, options) {
  const model = await train(rows, options);
  assertAtLeast(topAccuracy(model, rows), 0.85);
  assertExplained(model, rows[1]);
  await assertRoundTrip(model, rows.slice(0, 4));
  return model;
}

for (const tokenizer of ['unicode', 'tweet']) {
  for (const [featureKind, [reading, featuresOf]] of Object.entries(featureKinds)) {
    for (const [labelKind, texts] of Object.entries(labelKinds)) {
      const rows = texts.map((row) => ({ ...row, features: featuresOf?.(row.text) }));
      for (const [solver, learning] of Object.entries(solvers)) {
        test(`${tokenizer}, ${featureKind}, ${solver}, ${labelKind} labels`, async () => {
          const base = await assertWorks(rows, { tokenizer, ...reading, ...learning });
          // The base cannot know these words, nor the flags that stand for them without n-grams.
          const added = rows.slice(0, 16).map((row) => {
            const codes = (row.labels ?? [row.label]).map((label) => codeWords[label]);
            const flags = Object.fromEntries(codes.map((code) => [code, 1]));
            const features =
              reading.charNgrams === false && !reading.wordNgrams ? flags : featuresOf?.('');
            return { ...row, text: codes.join(' '), features };
          });
          const model = await assertWorks(added, { base, ...(!learning.naiveBayes && learning) });
          assertAtLeast(0.8 * base.evaluate(added).logLoss, model.evaluate(added).logLoss);
        });
      }
    }
  }
}

test('what cannot be combined is refused by name', async () => {
  const rows = labelKinds.three;
  const base = await train(rows);
  const gradientDescent = { learningRate: 1 };
  const conflicts = [
    [{ naiveBayes: true }, { C: 1, l1Ratio: 1, gradientDescent, base }],
    [{ classCounts: true }, { wordNgrams: [1, 1], charNgrams: [3, 3], foldLexicons: true }],
    [{ gradientDescent }, { l1Ratio: 1 }],
    [{ base }, { preset: 'classic', tokenizer: 'tweet', stopWords: true, stem: true }],
    [{ base }, { negation: true, contrast: true, wordNgrams: [1, 1], charNgrams: [3, 3] }],
    [{ base }, { classCounts: true, lexicons: topics, foldLexicons: true }],
  ];
  for (const [option, others] of conflicts) {
    for (const [name, value] of Object.entries(others)) {
      const namesBoth = new RegExp(`(?=.*${Object.keys(option)})(?=.*${name})`);
      await assertRefused(() => train(rows, { ...option, [name]: value }), 'BAD_OPTION', namesBoth);
    }
  }
  const wordless = { base, wordNgrams: false };
  await assertRefused(() => train(rows, wordless), 'BAD_OPTION', /base.*wordNgrams/);
});

test("options beside the preset replace the preset's own", async () => {
  for (const options of [
    { tokenizer: 'unicode', stem: false },
    { gradientDescent: false },
    { naiveBayes: true },
    { classCounts: false, gradientDescent: { learningRate: 1 } },
  ]) {
    await assertWorks(labelKinds.three, { preset: 'classic', ...options });
  }
});
