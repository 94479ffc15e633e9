import assert from 'node:assert/strict';
import { test } from 'node:test';
import { train } from 'textlogit';
import {
  assertAtLeast,
  assertClose,
  assertRefused,
  probabilitiesOf,
  readReference,
  sum,
  topicRows,
} from '../support/library.js';

const reference = readReference('scikit-learn');

function rowsFor({ target, weighted }) {
  return reference.X.map((x, i) => ({
    features: { ...x },
    label: reference[target][i],
    weight: weighted ? reference.sampleWeight[i] : 1,
  }));
}

async function assertMatches(fit, options, tolerance) {
  const rows = rowsFor(fit);
  const model = await train(rows, options);
  const actual = rows.slice(0, 10).map((row) => probabilitiesOf(model, row));
  assertClose(actual, fit.firstTenProbabilities, tolerance);
  return model;
}

for (const fit of reference.fits) {
  const { target, C, l1Ratio, weighted } = fit;
  const options = { C, l1Ratio, classWeight: fit.classWeight ?? undefined };
  const title = `${target}, ${JSON.stringify(options)}${weighted ? ', weighted' : ''}`;

  test(`it matches scikit-learn, zeros included: ${title}`, async () => {
    const { features } = (await assertMatches(fit, options, 1e-3)).weights();
    const zeros = (weights) => weights.map((weight) => weight === 0);
    fit.coef.forEach((expected, k) => {
      assert.deepEqual(zeros(Object.values(features).map((row) => row[k])), zeros(expected));
    });
  });

  test(`batch gradient descent reaches the same optimum: ${title}`, () =>
    assertMatches(fit, { ...options, gradientDescent: { learningRate: 0.2, epochs: 4000 } }, 1e-3));
}

for (const batchSize of [1, 16]) {
  test(`batches of ${batchSize} come near the optimum under each penalty`, async () => {
    const gradientDescent = { learningRate: 0.001 * batchSize, batchSize, epochs: 3000 };
    for (const fit of reference.fits.filter(({ classWeight }) => !classWeight)) {
      await assertMatches(fit, { C: fit.C, l1Ratio: fit.l1Ratio, gradientDescent }, 0.03);
    }
  });
}

test('each epoch of batch descent is one step down the mean gradient', async () => {
  const X = reference.X.map((x) => [...x, 1]);
  let theta = X[0].map(() => 0);
  for (let epoch = 0; epoch < 3; epoch++) {
    const logits = X.map((x) => sum(x.map((value, j) => value * theta[j])));
    const errors = logits.map((z, i) => 1 / (1 + Math.exp(-z)) - reference.y2[i]);
    theta = theta.map((w, j) => w - (0.1 * sum(X.map((x, i) => errors[i] * x[j]))) / X.length);
  }
  const gradientDescent = { learningRate: 0.1, epochs: 3 };
  const { features, bias } = (
    await train(rowsFor({ target: 'y2' }), { gradientDescent })
  ).weights();
  assertClose([...Object.values(features).flat(), ...bias], theta, 1e-7);
});

test('a learning rate that is too high is an error', async () => {
  for (const batchSize of [1, 16, undefined]) {
    for (const learningRate of [100, 1e300]) {
      const options = { gradientDescent: { learningRate, batchSize } };
      await assertRefused(() => train(rowsFor({ target: 'y3' }), options), 'DIVERGED', /rate/);
    }
  }
});

test('with C, a weight of 2 is the row twice', async () => {
  const rows = rowsFor({ target: 'y3' });
  const twice = await train([...rows, ...rows.slice(0, 30)], { C: 1 });
  const weighted = await train(
    rows.map((row, i) => ({ ...row, weight: i < 30 ? 2 : 1 })),
    { C: 1 },
  );
  assertClose(probabilitiesOf(weighted, rows[0]), probabilitiesOf(twice, rows[0]), 1e-4);
});

test('on text, L1 keeps fewer weights in a smaller file', async () => {
  const rows = topicRows(600, { noise: 0.1 });
  const [l2, l1] = [await train(rows, { C: 2 }), await train(rows, { C: 2, l1Ratio: 1 })];
  const terms = (model) => Object.keys(model.weights().charNgrams).length;
  assertAtLeast(terms(l2), 5 * terms(l1));
  assertAtLeast(l2.save().length, 2 * l1.save().length);
  assertAtLeast(l1.evaluate(topicRows(300, { seed: 2 })).accuracy, 0.98);
});

test('the extremes of C give the prior and a close fit', async () => {
  const rows = topicRows(30);
  assertClose((await train(rows, { C: 1e-12 })).evaluate(rows).logLoss, Math.log(3), 1e-3);
  for (const C of [1e12, Infinity]) {
    assertClose((await train(rows, { C })).evaluate(rows).logLoss, 0, 0.01);
  }
});

test('Naive Bayes matches scikit-learn', () =>
  assertMatches(reference.naiveBayes, { naiveBayes: true }, 1e-6));

test('Naive Bayes on words is the smoothed count formula', async () => {
  const rows = [
    { text: 'fun fun film', label: 'good' },
    { text: 'dull film', label: 'bad' },
    { text: 'dull plot', label: 'bad' },
  ];
  const model = await train(rows, {
    naiveBayes: { alpha: 0.5 },
    wordNgrams: [1, 1],
    charNgrams: false,
  });
  // Four words in all; "good" has three tokens and "bad" four. The unknown word is passed over.
  const good = (1 / 3) * (2.5 / 5) ** 2 * (0.5 / 5);
  const bad = (2 / 3) * (0.5 / 6) ** 2 * (2.5 / 6);
  assertClose(probabilitiesOf(model, 'fun fun dull zebra')[1], good / (good + bad), 0.01);
});

test('Naive Bayes refuses negative values', async () => {
  const options = { naiveBayes: true };
  const rows = [1, -2].map((x) => ({ features: { x }, label: x }));
  await assertRefused(() => train(rows, options), 'BAD_EXAMPLE', /naiveBayes.*"x" is -2/, 1);
  const lexicons = { mood: { soup: -1 } };
  await assertRefused(
    () => train(topicRows(6), { ...options, lexicons }),
    'BAD_OPTION',
    /naiveBayes/,
  );
});
